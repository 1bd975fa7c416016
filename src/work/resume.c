#include "work/resume.h"

const struct attempt_record *resume_attempt(const struct work *work, const struct lesson *lesson)
{
    const struct attempt_record *first = &work->attempts[0];
    return attempt_record_replays_exactly(first, lesson) && !first->is_full ? first : NULL;
}

/* What a student did in one step of an attempt, over all the times that they came to it. */
struct visits {
    struct journal moves;
    bool is_done; /* the last ended with `next`, and not with a skip or a step back */
};

/* Coming to a step again is like trying it again. Answers are left out, because the new attempt
 * takes them from the marks, where they have followed any choice that has moved. */
static struct visits visits_to(const struct attempt_record *record, int place)
{
    const struct journal *journal = &record->journal;
    int end = journal->count;
    /* The last visit of a full attempt is left out, or replaying it would fill the new attempt too.
     */
    while (record->is_full && end > 0 && !move_changes_step(&journal->moves[end - 1])) {
        end--;
    }
    struct visits visits = {0};
    int step = 0;
    for (int i = 0; i < end && !visits.is_done; i++) {
        const struct move *move = &journal->moves[i];
        visits.is_done = step == place && move->kind == MOVE_NEXT;
        step = move_step_after(move, step, record->outline.count);
        if (step != place || move_is_answer(move)) {
            continue;
        }
        if (!move_changes_step(move)) {
            journal_add(&visits.moves, *move);
        } else if (visits.moves.count > 0) {
            journal_add(&visits.moves, (struct move){.kind = MOVE_RETRY});
        }
    }
    return visits;
}

/* The furthest attempt that has done the step says most; failing that, the furthest to try it. */
static struct visits best_visits(const struct work *work, const struct lesson *lesson, int step)
{
    struct visits best = {0};
    for (int i = 0; i < work->count && !best.is_done; i++) {
        const struct attempt_record *record = &work->attempts[i];
        int places[STEP_LIMIT];
        outline_match(&record->outline, &lesson->outline, places);
        if (places[step] < 0 || !step_key_same_task(&record->outline.steps[places[step]],
                                                    &lesson->outline.steps[step])) {
            continue;
        }
        struct visits visits = visits_to(record, places[step]);
        if (visits.is_done || best.moves.count == 0) {
            journal_free(&best.moves);
            best = visits;
        } else {
            journal_free(&visits.moves);
        }
    }
    return best;
}

void resume_add_step(struct journal *journal, const struct work *work, const struct lesson *lesson,
                     int step)
{
    struct visits visits = best_visits(work, lesson, step);
    for (int i = 0; i < visits.moves.count; i++) {
        journal_add(journal, visits.moves.moves[i]);
    }
    journal_free(&visits.moves);
}
