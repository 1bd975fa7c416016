/* Any bytes as a preset: refused with a reason, or else it can be written, read back and run. */
#include "fuzz/fuzz.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

static void write_and_read_back(const struct scene *scene)
{
    struct text first = {0};
    struct text second = {0};
    struct scene again;
    struct report report = {0};
    scene_write(scene, false, &first);
    bool accepted = scene_read_text(&again, "again.ini", &first, &report);
    report_print(&report, stderr);
    REQUIRE(accepted);
    scene_write(&again, false, &second);
    REQUIRE(string_equal(text_string(&first), text_string(&second)));
    scene_free(&again);
    text_free(&first);
    text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct file_source files = {.closed = true};
    struct scene scene;
    struct report report = {0};
    file_source_add(&files, "self.ini", (const char *)bytes, length);
    bool accepted = scene_load(&scene, &files, "self.ini", &report);
    fuzz_check_report(&report, accepted);
    if (accepted) {
        write_and_read_back(&scene);
    }
    if (accepted && fuzz_is_small(&scene)) {
        struct run *run = run_begin(&scene, (struct run_options){0});
        fuzz_exercise(run);
        run_free(run);
    }
    scene_free(&scene);
    file_source_free(&files);
    return 0;
}
