#include "scene/document.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "scene/document_parse.h"

void document_free(struct document *document)
{
    for (int i = 0; i < document->section_count; i++) {
        struct section *section = &document->sections[i];
        for (int k = 0; k < section->entry_count; k++) {
            free(section->entries[k].key);
            free(section->entries[k].value);
        }
        free(section->entries);
        free(section->kind);
        free(section->name);
    }
    free(document->sections);
    free(document->file);
    *document = (struct document){0};
}

const struct section *document_section(const struct document *document, const char *kind)
{
    for (int i = 0; i < document->section_count; i++) {
        if (words_match(document->sections[i].kind, kind)) {
            return &document->sections[i];
        }
    }
    return NULL;
}

const struct entry *section_entry(const struct section *section, const char *key)
{
    for (int i = 0; section != NULL && i < section->entry_count; i++) {
        if (words_match(section->entries[i].key, key)) {
            return &section->entries[i];
        }
    }
    return NULL;
}

struct hashed_key {
    uint64_t hash;
    const struct entry *entry;
};

static int compare_keys(const void *first, const void *second)
{
    const struct hashed_key *a = first;
    const struct hashed_key *b = second;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash)
                              : a->entry->line - b->entry->line;
}

/* Sorting brings equal keys together, without comparing each with every other. */
void section_check_repeats(const struct document *document, const struct section *section,
                           const char *const *repeatable, struct report *report)
{
    struct hashed_key *keys = NEW(struct hashed_key, section->entry_count);
    for (int i = 0; i < section->entry_count; i++) {
        char folded[WORD_ROOM];
        words_fold(section->entries[i].key, folded);
        keys[i] = (struct hashed_key){hash_text(folded), &section->entries[i]};
    }
    qsort(keys, (size_t)section->entry_count, sizeof *keys, compare_keys);
    for (int i = 1; i < section->entry_count; i++) {
        const struct entry *entry = keys[i].entry;
        if (keys[i].hash == keys[i - 1].hash && words_find(repeatable, entry->key) < 0) {
            report_add(report, document->file, entry->line,
                       "%s is already set on line %d; keep one of the two", entry->key,
                       keys[i - 1].entry->line);
        }
    }
    free(keys);
}

static int place_in(const char *const *list, const char *kind, const char *word, const char *file,
                    int line, struct report *report)
{
    int place = words_find(list, word);
    if (place < 0) {
        struct problem problem;
        problem_set_not_listed(&problem, kind, word, list);
        report_add(report, file, line, "%s", problem.text);
    }
    return place;
}

int entry_place(const struct document *document, const struct entry *entry, const char *const *keys,
                struct report *report)
{
    return place_in(keys, "key", entry->key, document->file, entry->line, report);
}

int section_place(const struct document *document, const struct section *section,
                  const char *const *kinds, struct report *report)
{
    return place_in(kinds, "section", section->kind, document->file, section->line, report);
}

void entry_report(const struct document *document, const struct entry *entry,
                  const struct problem *problem, struct report *report)
{
    struct problem named = *problem;
    problem_prefix(&named, entry->key);
    report_add_at(report, document->file, entry->line, &named);
}

void document_write_prose(struct text *text, const char *key, const char *prose)
{
    text_print(text, "%s = ", key);
    words_write_prose(text, prose);
    text_add_letter(text, '\n');
}

/* The checksum covers the parsed contents and not the bytes, because mail may change the line
 * ends. */
static uint64_t checksum(const struct document *document, int section_count)
{
    uint64_t sum = 0;
    for (int i = 0; i < section_count; i++) {
        const struct section *section = &document->sections[i];
        sum = hash_mix(hash_mix(sum, hash_text(section->kind)), hash_text(section->name));
        for (int k = 0; k < section->entry_count; k++) {
            sum = hash_mix(sum, hash_text(section->entries[k].key));
            sum = hash_mix(sum, hash_text(section->entries[k].value));
        }
    }
    return sum;
}

void document_add_checksum(struct text *text)
{
    struct document document;
    struct report report = {0};
    document_parse(&document, "", text, &report);
    text_print(text, "\n[end]\nchecksum = %016" PRIx64 "\n",
               checksum(&document, document.section_count));
    document_free(&document);
    report_free(&report);
}

bool document_verify_checksum(const struct document *document, struct problem *problem)
{
    const struct section *last = &document->sections[document->section_count - 1];
    const struct entry *entry =
        words_match(last->kind, "end") ? section_entry(last, "checksum") : NULL;
    char expected[WORD_ROOM];
    snprintf(expected, sizeof expected, "%016" PRIx64,
             checksum(document, document->section_count - 1));
    if (entry == NULL || strlen(entry->value) < strlen(expected)) {
        return FAIL(problem, "the file is cut off before its end; get a whole copy");
    }
    return (string_equal(entry->value, expected) && last->entry_count == 1) ||
           FAIL(problem,
                "the file is damaged: it does not match its checksum; get an unchanged copy");
}
