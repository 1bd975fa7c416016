#include "work/evidence.h"

#include <stdlib.h>

#include "base/memory.h"
#include "lesson/score_line.h"
#include "lesson/trials.h"
#include "play/round.h"

static void free_best(struct evidence *evidence, int step)
{
    if (evidence->best_scenes[step] != NULL) {
        scene_free(evidence->best_scenes[step]);
    }
    free(evidence->best_scenes[step]);
    free(evidence->best[step]);
}

void evidence_add(struct evidence *evidence, const struct attempt *attempt)
{
    for (int step = 0; step < evidence->lesson->step_count; step++) {
        const struct mark *mark = &attempt->record.marks[step];
        evidence->reached[step] |= mark->reached;
        if (mark->trials != NULL) {
            lines_add_once(&evidence->trials, string_copy(mark->trials));
        }
        if (mark->best != NULL && score_line_is_better(mark->best, evidence->best[step])) {
            free_best(evidence, step);
            evidence->best[step] = string_copy(mark->best);
            evidence->best_scenes[step] = NEW(struct scene, 1);
            scene_copy(evidence->best_scenes[step], &attempt->best_scenes[step]);
        }
    }
    evidence->effort += attempt->effort;
}

bool evidence_lacks(const struct evidence *evidence, const struct marks *claimed)
{
    bool lacks = false;
    for (int step = 0; step < claimed->count; step++) {
        const struct mark *mark = &claimed->items[step];
        lacks |= (mark->reached && !evidence->reached[step]) ||
                 (mark->trials != NULL && lines_find(&evidence->trials, mark->trials) < 0) ||
                 (mark->best != NULL && score_line_is_better(mark->best, evidence->best[step]));
    }
    return lacks;
}

static void forget_if_equal(char **text, const char *line)
{
    if (*text != NULL && string_equal(*text, line)) {
        free(*text);
        *text = NULL;
    }
}

static void forget_line(struct work *work, const char *line)
{
    for (struct attempt_record *record = work->attempts; record < work->attempts + work->count;
         record++) {
        for (struct mark *mark = record->marks; mark < record->marks + record->outline.count;
             mark++) {
            forget_if_equal(&mark->trials, line);
            forget_if_equal(&mark->best, line);
        }
    }
}

static void rerun_trials(struct evidence *evidence, struct grade *grade, int step, const char *line)
{
    if (lines_find(&evidence->trials, line) < 0) {
        evidence->has_outdated_trials = true;
    } else if (trials_come_out_the_same(evidence->lesson, step, line)) {
        evidence->has_true_trials[step] = true;
    } else {
        grade_flag(
            grade,
            string_print("step %d has trials that come out differently when run again", step + 1));
        forget_line(&grade->work, line);
    }
}

static void rerun_round(struct evidence *evidence, struct grade *grade, int step, const char *line)
{
    if (evidence->best[step] == NULL || !string_equal(evidence->best[step], line)) {
        evidence->has_outdated_best = true;
    } else if (round_score(evidence->best_scenes[step], &(struct problem){0}) ==
               score_line_mean(line)) {
        evidence->has_true_best[step] = true;
    } else {
        grade_flag(grade,
                   string_print("step %d has a score that comes out differently when run again",
                                step + 1));
        forget_line(&grade->work, line);
    }
}

void evidence_rerun(struct evidence *evidence, struct grade *grade)
{
    struct marks marks = work_marks(&grade->work, &evidence->lesson->outline);
    for (int step = 0; step < marks.count; step++) {
        if (marks.items[step].trials != NULL) {
            rerun_trials(evidence, grade, step, marks.items[step].trials);
        }
        if (marks.items[step].best != NULL) {
            rerun_round(evidence, grade, step, marks.items[step].best);
        }
    }
    marks_free(&marks);
}

void evidence_free(struct evidence *evidence)
{
    for (int step = 0; step < STEP_LIMIT; step++) {
        free_best(evidence, step);
    }
    lines_free(&evidence->trials);
}
