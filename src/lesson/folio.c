#include "lesson/folio.h"

#include "base/memory.h"

static void copy_free(struct copy *copy)
{
    text_free(&copy->text);
    hand_in_free(&copy->hand_in);
}

void folio_add(struct folio *folio, const char *file, const struct text *text,
               struct report *report)
{
    struct copy copy = {0};
    if (!hand_in_read(&copy.hand_in, file, text, report)) {
        copy_free(&copy);
        return;
    }
    text_add_bytes(&copy.text, text_string(text), text->length);
    APPEND(folio->copies, folio->count, copy);
}

void folio_keep_only(struct folio *folio, const char *user)
{
    int kept = 0;
    for (int i = 0; i < folio->count; i++) {
        if (string_equal(folio->copies[i].hand_in.user, user)) {
            folio->copies[kept++] = folio->copies[i];
        } else {
            copy_free(&folio->copies[i]);
        }
    }
    folio->count = kept;
}

void folio_free(struct folio *folio)
{
    for (int i = 0; i < folio->count; i++) {
        copy_free(&folio->copies[i]);
    }
    free(folio->copies);
    *folio = (struct folio){0};
}
