/* Going on from kept work, even if the lesson or the model has changed since. */
#include "base/memory.h"
#include "lesson/folio.h"

/* A mark for each step of the lesson. The texts are borrowed from hand-ins. */
struct results {
    struct mark marks[STEP_LIMIT];
};

static int64_t headway(const struct hand_in *hand_in, const struct lesson *lesson)
{
    int64_t steps = hand_in_steps_passed(hand_in);
    steps += hand_in_fits(hand_in, lesson) ? STEP_LIMIT + 1 : 0;
    return steps * INT32_MAX + hand_in->act_count;
}

const struct copy *folio_furthest(const struct folio *folio, const struct lesson *lesson)
{
    const struct copy *furthest = &folio->copies[0];
    for (const struct copy *copy = furthest + 1; copy < folio->copies + folio->count; copy++) {
        if (headway(&copy->hand_in, lesson) > headway(&furthest->hand_in, lesson)) {
            furthest = copy;
        }
    }
    return furthest;
}

static void add_mark(struct mark *mark, const struct mark *other, const struct step *step)
{
    if (mark->answer == 0 && other->answer <= step->choices.count) {
        mark->answer = other->answer;
    }
    mark->hints = larger_int(mark->hints, other->hints);
    mark->watched |= other->watched;
    mark->reached |= other->reached;
    mark->passed |= other->passed;
    mark->sentence = mark->sentence != NULL ? mark->sentence : other->sentence;
    mark->recorded = mark->recorded != NULL ? mark->recorded : other->recorded;
}

static void add_results(struct results *results, const struct hand_in *hand_in,
                        const struct lesson *lesson)
{
    int places[STEP_LIMIT];
    hand_in_match(hand_in, lesson, places);
    for (int step = 0; step < lesson->step_count; step++) {
        if (places[step] >= 0) {
            add_mark(&results->marks[step], &hand_in->marks[places[step]], &lesson->steps[step]);
        }
    }
}

/* Other copies of this version are from a second window, and are not mixed in. */
static struct results gather_results(const struct folio *folio, const struct lesson *lesson)
{
    struct results results = {0};
    const struct hand_in *furthest = &folio_furthest(folio, lesson)->hand_in;
    add_results(&results, furthest, lesson);
    for (int i = 0; i < folio->count; i++) {
        const struct hand_in *other = &folio->copies[i].hand_in;
        if (!hand_in_fits(other, lesson) && string_equal(other->user, furthest->user)) {
            add_results(&results, other, lesson);
        }
    }
    return results;
}

static bool texts_agree(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : string_equal(a, b);
}

static bool marks_agree(const struct mark *a, const struct mark *b, int count)
{
    bool agree = true;
    for (int i = 0; i < count; i++) {
        agree &= a[i].answer == b[i].answer && a[i].watched == b[i].watched &&
                 a[i].reached == b[i].reached && a[i].passed == b[i].passed &&
                 texts_agree(a[i].sentence, b[i].sentence) &&
                 texts_agree(a[i].recorded, b[i].recorded);
    }
    return agree;
}

static bool has_all(const struct hand_in *hand_in, const struct lesson *lesson,
                    const struct results *results)
{
    struct results own = {0};
    add_results(&own, hand_in, lesson);
    return marks_agree(own.marks, results->marks, lesson->step_count);
}

bool folio_needs_revising(const struct folio *folio, const struct lesson *lesson)
{
    const struct hand_in *furthest = &folio_furthest(folio, lesson)->hand_in;
    struct results results = gather_results(folio, lesson);
    return !hand_in_fits(furthest, lesson) || !has_all(furthest, lesson, &results);
}

static int first_changed_step(const struct hand_in *hand_in, const struct lesson *lesson)
{
    int places[STEP_LIMIT];
    hand_in_match(hand_in, lesson, places);
    int step = 0;
    while (step < lesson->step_count && places[step] == step) {
        step++;
    }
    return step;
}

/* Does the journal until it comes to step `stop`. NULL unless that earns exactly these results. */
static struct study *earn_again(const struct hand_in *hand_in, const struct lesson *lesson,
                                struct run_options run_options, const struct results *results,
                                int stop)
{
    struct study *study = hand_in_begin(hand_in, lesson, run_options);
    for (int i = 0; i < hand_in->act_count && study->step < stop; i++) {
        /* A move that is refused stays out of the new journal, which is therefore true. */
        study_act(study, hand_in->journal[i], &(struct problem){0});
    }
    if (!marks_agree(study->marks, results->marks, lesson->step_count)) {
        study_free(study);
        return NULL;
    }
    return study;
}

/* The whole journal is tried first, and then the part before the first changed step. */
static struct study *earn_if_possible(const struct hand_in *hand_in, const struct lesson *lesson,
                                      struct run_options run_options, const struct results *results)
{
    struct study *study = earn_again(hand_in, lesson, run_options, results, lesson->step_count);
    int changed = first_changed_step(hand_in, lesson);
    if (study == NULL && changed < lesson->step_count) {
        study = earn_again(hand_in, lesson, run_options, results, changed);
    }
    return study;
}

static char *copy_if_any(const char *text)
{
    return text != NULL ? string_copy(text) : NULL;
}

static struct study *carry_over(const struct hand_in *hand_in, const struct lesson *lesson,
                                struct run_options run_options, const struct results *results)
{
    struct study *study = hand_in_begin(hand_in, lesson, run_options);
    int first_to_do = 0;
    while (first_to_do < lesson->step_count && results->marks[first_to_do].passed) {
        first_to_do++;
    }
    study_jump(study, first_to_do);
    study->finished = hand_in->finished && first_to_do == lesson->step_count;
    study->is_carried = true;
    for (int step = 0; step < lesson->step_count; step++) {
        struct mark *mark = &study->marks[step];
        *mark = results->marks[step];
        mark->sentence = copy_if_any(mark->sentence);
        mark->recorded = copy_if_any(mark->recorded);
    }
    for (int i = 0; i < hand_in->act_count; i++) {
        struct act act = hand_in->journal[i];
        act.text = copy_if_any(act.text);
        APPEND(study->journal, study->act_count, act);
    }
    return study;
}

/* The copy whose journal is likeliest to earn the results. */
static const struct hand_in *find_source(const struct folio *folio, const struct lesson *lesson,
                                         const struct results *results)
{
    const struct hand_in *source = &folio_furthest(folio, lesson)->hand_in;
    for (int i = 0; i < folio->count && !has_all(source, lesson, results); i++) {
        const struct hand_in *other = &folio->copies[i].hand_in;
        source = has_all(other, lesson, results) ? other : source;
    }
    return source;
}

struct study *folio_resume(const struct folio *folio, const struct lesson *lesson,
                           struct run_options run_options)
{
    struct results results = gather_results(folio, lesson);
    const struct hand_in *source = find_source(folio, lesson, &results);
    if (hand_in_can_rerun(source, lesson) && has_all(source, lesson, &results)) {
        return hand_in_rerun(source, lesson, run_options, &(bool){true});
    }
    struct study *study = hand_in_is_too_long(source)
                              ? NULL
                              : earn_if_possible(source, lesson, run_options, &results);
    return study != NULL ? study : carry_over(source, lesson, run_options, &results);
}
