/* Any bytes as a hand-in: refused with a reason, or else it can be resumed and graded. */
#include "fuzz/fuzz.h"
#include "lesson/folio.h"
#include "lesson/grade.h"

#define LESSON "tests/fuzz/seeds/lesson/small.ini"
#define LONGEST_RUN 8 /* ticks */

static void resume(const struct hand_in *hand_in, const struct lesson *lesson)
{
    struct folio folio = {&(struct copy){.hand_in = *hand_in}, .count = 1};
    struct study *study = folio_resume(&folio, lesson, (struct run_options){0});
    struct text text = {0};
    study_tick(study);
    hand_in_write(study, &text);
    text_free(&text);
    study_free(study);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct lesson lesson;
    struct report report = {0};
    REQUIRE(lesson.step_count > 0 ||
            lesson_load(&lesson, &(struct file_source){0}, LESSON, &report));
    struct text text = fuzz_text(bytes, length);
    struct grade grade = {.path = string_copy("fuzz.handin")};
    grade.readable = hand_in_read(&grade.hand_in, grade.path, &text, &report);
    fuzz_check_report(&report, grade.readable);
    if (grade.readable) {
        for (int i = 0; i < grade.hand_in.act_count; i++) {
            struct act *act = &grade.hand_in.journal[i];
            act->number =
                act->kind == ACT_RUN && act->number > LONGEST_RUN ? LONGEST_RUN : act->number;
        }
        /* A true fingerprint would never be guessed, so each picks one of the lesson's steps. */
        for (int i = 0; i < grade.hand_in.mark_count; i++) {
            struct heading *heading = &grade.hand_in.headings[i];
            uint64_t step = (heading->fingerprint + (uint64_t)i) % (uint64_t)lesson.step_count;
            heading->fingerprint = lesson.steps[step].fingerprint;
            if (*heading->words == '\0') {
                string_replace(&heading->words, lesson.steps[step].words);
            }
        }
        /* First as from another version of the lesson, and then with the true fingerprint. */
        resume(&grade.hand_in, &lesson);
        grade.hand_in.fingerprint = lesson.fingerprint;
        grade.hand_in.model = MODEL_VERSION;
        grade_mark(&grade, &lesson);
        REQUIRE(grade.hand_in.score <= grade.hand_in.out_of);
    }
    grade_free(&grade);
    text_free(&text);
    return 0;
}
