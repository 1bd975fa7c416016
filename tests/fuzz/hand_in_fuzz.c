/* Any bytes as a hand-in: refused with a reason, or else it can be merged, resumed and graded. */
#include "fuzz/fuzz.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "work/grade.h"
#include "work/hand_in.h"

#define LESSON "tests/fuzz/seeds/lesson/small.ini"
#define LONGEST_RUN 8 /* ticks */

static void resume(const struct work *work, const struct lesson *lesson)
{
    struct seat seat = {&(struct file_source){0}, &system_clock, .student = {"ada", "ada", 1, 1}};
    struct sandbox *sandbox = sandbox_make(&seat);
    struct report report = {0};
    struct kept_work *kept = work_keeper_load(&sandbox->keeper, &seat, lesson, &report);
    work_merge(&kept->work, work);
    REQUIRE(session_open(sandbox, LESSON, &report));
    while (sandbox->job.kind != JOB_NONE) {
        sandbox_pass_time(sandbox, 0);
    }
    sandbox_tick(sandbox);
    for (int i = 0; i < work->count; i++) {
        REQUIRE(work_has(&kept->work, &work->attempts[i]));
    }
    struct text text = {0};
    hand_in_write(&kept->work, &text);
    text_free(&text);
    sandbox_free(sandbox);
}

static void make_plausible(struct attempt_record *record, const struct lesson *lesson)
{
    for (int i = 0; i < record->journal.count; i++) {
        struct move *move = &record->journal.moves[i];
        move->number =
            move->kind == MOVE_RUN && move->number > LONGEST_RUN ? LONGEST_RUN : move->number;
    }
    /* A true fingerprint would never be guessed, so each picks one of the lesson's steps. */
    for (int i = 0; i < record->outline.count; i++) {
        struct step_key *key = &record->outline.steps[i];
        uint64_t step = (key->fingerprint + (uint64_t)i) % (uint64_t)lesson->step_count;
        key->fingerprint = lesson->outline.steps[step].fingerprint;
        if (*key->words == '\0') {
            string_replace(&key->words, lesson->outline.steps[step].words);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct lesson lesson;
    struct report report = {0};
    REQUIRE(lesson.step_count > 0 ||
            lesson_load(&lesson, &(struct file_source){0}, LESSON, &report));
    struct text text = fuzz_text(bytes, length);
    struct grade grade = {.path = string_copy("fuzz.handin")};
    bool is_readable = hand_in_read(&grade.work, grade.path, &text, &report);
    fuzz_check_report(&report, is_readable);
    for (int i = 0; is_readable && i < grade.work.count; i++) {
        make_plausible(&grade.work.attempts[i], &lesson);
    }
    if (is_readable) {
        /* First as from another version of the lesson, and then with the true fingerprint. */
        resume(&grade.work, &lesson);
        grade.work.attempts[0].outline.fingerprint = lesson.outline.fingerprint;
        grade.work.attempts[0].model = MODEL_VERSION;
        resume(&grade.work, &lesson);
        grade_mark(&grade, &lesson);
        REQUIRE(grade.verified <= grade.score && grade.verified <= lesson_points(&lesson));
    }
    grade_free(&grade);
    text_free(&text);
    return 0;
}
