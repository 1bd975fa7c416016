/* Any bytes as a save with a true checksum: refused with a reason, or else it runs and rewinds. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "run/rewind.h"
#include "run/save.h"
#include "scene/document_parse.h"
#include "scene/scene_read.h"

/* The input up to any [end], with a true seal, so that the checksum does not hide the reader. */
static struct text resealed(const uint8_t *bytes, size_t length)
{
    const uint8_t *end = memmem(bytes, length, "\n[end]", strlen("\n[end]"));
    struct text text = fuzz_text(bytes, end != NULL ? (size_t)(end - bytes) : length);
    document_add_checksum(&text);
    return text;
}

/* Opening a save builds its world, so its size has to be judged from the text. */
static bool is_large(const struct document *document)
{
    struct scene scene;
    struct report report = {0};
    bool large = false;
    if (scene_read(&scene, &(struct file_source){.closed = true}, document, save_kinds, &report)) {
        const struct section *now = document_section(document, "now");
        large = !fuzz_is_small(&scene);
        for (int i = 0; now != NULL && i < now->entry_count; i++) {
            char *change = words_prose(now->entries[i].value);
            change_apply(&scene.setup, change, &(struct target){0}, &(struct problem){0});
            free(change);
        }
        large |= !fuzz_is_small(&scene);
    }
    scene_free(&scene);
    report_free(&report);
    return large;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct text text = resealed(bytes, length);
    struct document document;
    struct report report = {0};
    document_parse(&document, "fuzz.save", &text, &report);
    report_free(&report);
    if (document_is_save(&document) && !is_large(&document)) {
        struct run *run = save_read(&document, (struct run_options){0}, &report);
        fuzz_check_report(&report, run != NULL);
        if (run != NULL) {
            fuzz_exercise(run);
            run_rewind(run, run->first_tick > 0 ? 0 : run->world->tick);
        }
        run_free(run);
    }
    document_free(&document);
    text_free(&text);
    return 0;
}
