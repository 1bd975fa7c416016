/* Any bytes as a lesson: refused with a reason, or else it can be worked through and handed in. */
#include "fuzz/fuzz.h"
#include "lesson/hand_in.h"

static bool stays_small(struct scene *scene, const struct lines *lines)
{
    bool small = fuzz_is_small(scene);
    for (int i = 0; small && i < lines->count; i++) {
        const char *change = order_change(lines->items[i]);
        change_apply(&scene->setup, change != NULL ? change : lines->items[i], &(struct target){0},
                     &(struct problem){0});
        small = fuzz_is_small(scene);
    }
    return small;
}

static bool is_small(const struct lesson *lesson)
{
    struct scene scene;
    bool small = true;
    scene_copy(&scene, &lesson->scene);
    for (const struct step *step = lesson->steps;
         small && step < lesson->steps + lesson->step_count; step++) {
        if (step->scene != NULL) {
            scene_free(&scene);
            scene_copy(&scene, step->scene);
        }
        small = stays_small(&scene, &step->sets) && stays_small(&scene, &step->solutions);
    }
    scene_free(&scene);
    return small;
}

static void work_through(const struct lesson *lesson)
{
    struct study *study =
        study_begin(lesson, (struct student){"user", "name", 1}, (struct run_options){0});
    struct problem problem;
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count;
         step++) {
        study_act(study, (struct act){ACT_ANSWER, .number = 1}, &problem);
        for (int i = 0; i < step->solutions.count; i++) {
            study_act(study, (struct act){ACT_DO, .text = step->solutions.items[i]}, &problem);
        }
        study_act(study, (struct act){ACT_RUN, .number = 2}, &problem);
        REQUIRE(isfinite(study_progress(study)));
        REQUIRE(study_act(study, (struct act){.kind = ACT_SKIP}, &problem));
    }
    struct text text = {0};
    struct hand_in hand_in;
    hand_in_write(study, &text);
    REQUIRE(hand_in_read(&hand_in, "fuzz.handin", &text, &(struct report){0}));
    REQUIRE(hand_in_can_rerun(&hand_in, lesson) && hand_in.finished);
    hand_in_free(&hand_in);
    text_free(&text);
    study_free(study);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct file_source files = {.closed = true};
    struct lesson lesson;
    struct report report = {0};
    file_source_add(&files, "self.ini", (const char *)bytes, length);
    bool accepted = lesson_load(&lesson, &files, "self.ini", &report);
    fuzz_check_report(&report, accepted);
    if (accepted && is_small(&lesson)) {
        work_through(&lesson);
    }
    lesson_free(&lesson);
    file_source_free(&files);
    return 0;
}
