#include "work/resume.h"

const struct attempt_record *resume_attempt(const struct work *work, const struct lesson *lesson)
{
    const struct attempt_record *first = &work->attempts[0];
    return attempt_record_replays_exactly(first, lesson) && !first->is_full ? first : NULL;
}

/* The moves from coming to a step until leaving it. */
struct stay {
    const struct move *moves;
    int count;
    bool is_done; /* it ended with `next`, and not with a skip or a step back */
};

/* The first stay in which the step was done says most; failing that, the last one. */
static struct stay better_stay(struct stay best, struct stay other)
{
    return best.is_done || other.count == 0 ? best : other;
}

static struct stay best_stay(struct stay best, const struct attempt_record *record, int place)
{
    const struct journal *journal = &record->journal;
    int step = 0;
    int first = 0;
    for (int i = 0; i < journal->count; i++) {
        const struct move *move = &journal->moves[i];
        if (!move_changes_step(move)) {
            continue;
        }
        if (step == place) {
            best = better_stay(
                best, (struct stay){journal->moves + first, i - first, move->kind == MOVE_NEXT});
        }
        step = move_step_after(move, step, record->outline.count);
        first = i + 1;
    }
    /* The stay that filled an attempt would fill the next one too. */
    if (step == place && first < journal->count && !record->is_full) {
        best =
            better_stay(best, (struct stay){journal->moves + first, journal->count - first, false});
    }
    return best;
}

void resume_add_step(struct journal *journal, const struct work *work, const struct lesson *lesson,
                     int step)
{
    struct stay stay = {0};
    /* From the back, so that of two unfinished stays the further attempt's is taken. */
    for (int i = work->count - 1; i >= 0; i--) {
        const struct attempt_record *record = &work->attempts[i];
        int places[STEP_LIMIT];
        outline_match(&record->outline, &lesson->outline, places);
        if (places[step] >= 0 && step_key_same_task(&record->outline.steps[places[step]],
                                                    &lesson->outline.steps[step])) {
            stay = best_stay(stay, record, places[step]);
        }
    }
    for (int i = 0; i < stay.count; i++) {
        journal_add(journal, stay.moves[i]);
    }
}
