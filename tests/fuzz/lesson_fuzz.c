/* Any bytes as a lesson: refused with a reason, or else it can be worked through and handed in. */
#include "fuzz/fuzz.h"
#include "lesson/goal_progress.h"
#include "lesson/locks.h"
#include "work/hand_in.h"

static bool stays_small(struct scene *scene, const struct lines *lines)
{
    bool small = fuzz_is_small(scene);
    for (int i = 0; small && i < lines->count; i++) {
        const char *line = lines->items[i];
        change_apply(&scene->setup, line + (string_starts_with(line, "set ") ? sizeof "set" : 0),
                     &(struct target){0}, &(struct problem){0});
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

static void try_step(struct attempt *attempt, const struct step *step)
{
    struct problem problem;
    attempt_apply(attempt, &(struct action){ACTION_ANSWER, .number = 1}, &problem);
    for (int i = 0; i < step->solutions.count; i++) {
        struct action action;
        if (action_read(&attempt->run->world->setup, step->solutions.items[i], &action, &problem) &&
            attempt_permits(attempt, &action, &problem)) {
            attempt_apply(attempt, &action, &problem);
        }
    }
    attempt_tick(attempt);
    attempt_tick(attempt);
    REQUIRE(isfinite(attempt_progress(attempt)));
    REQUIRE(attempt_apply(attempt, &(struct action){.kind = ACTION_SKIP}, &problem));
}

static void work_through(const struct lesson *lesson)
{
    struct attempt *attempt = attempt_begin(lesson, 1, 1, (struct run_options){0});
    for (int i = 0; i < lesson->step_count; i++) {
        try_step(attempt, &lesson->steps[i]);
    }
    struct text text = {0};
    struct work work = work_make(lesson->name, "user", "name");
    struct work read;
    work_add(&work, &attempt->record);
    hand_in_write(&work, &text);
    REQUIRE(hand_in_read(&read, "fuzz.handin", &text, &(struct report){0}));
    REQUIRE(attempt_record_replays_exactly(read.attempts, lesson) && read.attempts->finished);
    work_free(&read);
    work_free(&work);
    text_free(&text);
    attempt_free(attempt);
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
