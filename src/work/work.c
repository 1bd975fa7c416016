#include "work/work.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/unicode.h"

#define BETWEEN_SENTENCES " | "

bool is_kiosk_user(const char *user)
{
    return strchr(user, '@') != NULL;
}

bool is_same_user(const char *a, const char *b)
{
    return is_kiosk_user(a) ? unicode_same_name(a, b) : string_equal(a, b);
}

static const char *user_account(const char *user)
{
    return is_kiosk_user(user) ? strrchr(user, '@') + 1 : user;
}

char *user_login(const char *user)
{
    return string_copy_part(user, is_kiosk_user(user) ? (size_t)(user_account(user) - 1 - user)
                                                      : strlen(user));
}

const char *user_in_short(const char *user, const char *name)
{
    return is_kiosk_user(user) && *name != '\0' ? name : user;
}

char *user_in_words(const char *user, const char *name)
{
    if (*name == '\0' || string_equal(name, user)) {
        return string_copy(user);
    }
    return string_print("%s (%s)", name, user_account(user));
}

struct work work_make(const char *lesson, const char *user, const char *name)
{
    return (struct work){string_copy(lesson), string_copy(user), .name = string_copy(name)};
}

void work_free(struct work *work)
{
    for (int i = 0; i < work->count; i++) {
        attempt_record_free(&work->attempts[i]);
    }
    free(work->attempts);
    free(work->lesson);
    free(work->user);
    free(work->name);
    *work = (struct work){0};
}

/* Whether the text is the attempt's `last` of that kind, or one that it has since replaced. */
static bool has_text(const struct attempt_record *record, enum move_kind kind, const char *last,
                     const char *text)
{
    bool found = text == NULL || (last != NULL && string_equal(last, text));
    for (int i = 0; last != NULL && !found && i < record->journal.count; i++) {
        const struct move *move = &record->journal.moves[i];
        found = move->kind == kind && string_equal(move->text, text);
    }
    return found;
}

/* A longer journal usually has all the marks of its start, but not always: two windows can answer
 * at different times, and a file can be edited. */
static bool has_mark(const struct attempt_record *record, int step, const struct mark *mark)
{
    const struct mark *own = &record->marks[step];
    struct mark both = *own;
    mark_add(&both, mark);
    return mark_same_answer(&both, own) && both.answered_at == own->answered_at &&
           both.hints == own->hints && both.watched == own->watched &&
           both.reached == own->reached && both.passed == own->passed &&
           both.recorded == own->recorded &&
           has_text(record, MOVE_WRITE, own->sentence, mark->sentence) &&
           has_text(record, MOVE_HYPOTHESIS, own->hypothesis, mark->hypothesis) &&
           has_text(record, MOVE_TRIALS, own->trials, mark->trials) &&
           has_text(record, MOVE_SCORE, own->best, mark->best);
}

static bool absorbs(const struct attempt_record *later, const struct attempt_record *earlier)
{
    bool absorbs = later->model == earlier->model && later->seed == earlier->seed &&
                   later->is_carried == earlier->is_carried &&
                   (later->student_number == earlier->student_number ||
                    (earlier->student_number == 0 && earlier->journal.count == 0)) &&
                   outline_equal(&later->outline, &earlier->outline) &&
                   journal_starts_with(&later->journal, &earlier->journal);
    for (int step = 0; absorbs && step < earlier->outline.count; step++) {
        absorbs = has_mark(later, step, &earlier->marks[step]);
    }
    return absorbs;
}

bool work_has(const struct work *work, const struct attempt_record *record)
{
    bool has = false;
    for (int i = 0; !has && i < work->count; i++) {
        has = absorbs(&work->attempts[i], record);
    }
    return has;
}

static uint64_t hash_of(const struct attempt_record *record)
{
    uint64_t hash = hash_mix((uint64_t)record->seed, record->outline.fingerprint);
    hash = hash_mix(hash, (uint64_t)record->model) + (uint64_t)record->student_number;
    for (int i = 0; i < record->outline.count; i++) {
        hash = hash_mix(hash, hash_text(record->outline.steps[i].words));
        hash = hash_mix(hash, (uint64_t)record->marks[i].answered_at);
    }
    for (int i = 0; i < record->journal.count; i++) {
        const struct move *move = &record->journal.moves[i];
        hash = hash_mix(hash_mix(hash, move->kind), (uint64_t)move->number);
        hash = hash_mix(hash, hash_text(move->text != NULL ? move->text : ""));
    }
    return hash;
}

/* The hash only breaks ties, so that the order in which attempts arrived leaves no trace. */
static int furthest_first(const void *first, const void *second)
{
    const struct attempt_record *a = first;
    const struct attempt_record *b = second;
    int steps = marks_passed(b->marks, b->outline.count) - marks_passed(a->marks, a->outline.count);
    if (steps != 0) {
        return steps;
    }
    if (a->journal.count != b->journal.count) {
        return b->journal.count - a->journal.count;
    }
    return (hash_of(a) > hash_of(b)) - (hash_of(a) < hash_of(b));
}

bool work_add(struct work *work, const struct attempt_record *record)
{
    if (work_has(work, record)) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < work->count; i++) {
        if (absorbs(record, &work->attempts[i])) {
            attempt_record_free(&work->attempts[i]);
        } else {
            work->attempts[kept++] = work->attempts[i];
        }
    }
    work->count = kept;
    RESIZE(work->attempts, work->count + 1);
    work->attempts[work->count++] = attempt_record_copy(record);
    return true;
}

bool work_merge(struct work *work, const struct work *other)
{
    bool is_new = false;
    for (int i = 0; i < other->count; i++) {
        is_new |= work_add(work, &other->attempts[i]);
    }
    if (string_equal(work->name, work->user)) {
        string_replace(&work->name, other->name);
    }
    return is_new;
}

/* What a mark is worth in a step that has kept its name through an edit. */
static struct mark mark_after_edit(struct mark mark, const struct step_key *then,
                                   const struct step_key *now)
{
    mark.answer = step_key_answer(then, now, mark.answer);
    mark.passed &= then->fingerprint == now->fingerprint;
    if (!step_key_same_task(then, now)) {
        mark.watched = false;
        mark.reached = false;
        mark.recorded = NULL;
        mark.paired = NULL;
        mark.trials = NULL;
        mark.best = NULL;
    }
    return mark;
}

/* Whether the attempt wrote this text in some step, and has another there now. */
static bool has_replaced(const struct attempt_record *record, enum move_kind kind, const char *text)
{
    int step = 0;
    for (int i = 0; i < record->journal.count; i++) {
        const struct move *move = &record->journal.moves[i];
        if (move->kind == kind && step < record->outline.count && string_equal(move->text, text)) {
            const struct mark *mark = &record->marks[step];
            const char *last = kind == MOVE_WRITE ? mark->sentence : mark->hypothesis;
            if (last != NULL && !string_equal(last, text)) {
                return true;
            }
        }
        step = move_step_after(move, step, record->outline.count);
    }
    return false;
}

/* Going on in an edited lesson makes a second attempt, in which the student may rewrite a text. */
static void add_sentence(struct lines *sentences, const struct work *work, int attempt,
                         enum move_kind kind, const char *sentence)
{
    bool counts = sentence != NULL;
    for (int i = 0; counts && i < work->count; i++) {
        counts = work->attempts[i].journal.count <= work->attempts[attempt].journal.count ||
                 !has_replaced(&work->attempts[i], kind, sentence);
    }
    if (counts) {
        lines_add_once(sentences, string_copy(sentence));
    }
}

/* Frees the list, and puts its sentences in place of the text. */
static void join_sentences(char **place, struct lines *sentences)
{
    free(*place);
    *place = sentences->count > 0 ? lines_join(sentences, BETWEEN_SENTENCES) : NULL;
    lines_free(sentences);
}

struct marks work_marks(const struct work *work, const struct outline *outline)
{
    struct marks marks = {NEW(struct mark, outline->count), outline->count};
    struct lines sentences[STEP_LIMIT] = {{0}};
    struct lines hypotheses[STEP_LIMIT] = {{0}};
    for (int i = 0; i < work->count; i++) {
        const struct attempt_record *record = &work->attempts[i];
        int places[STEP_LIMIT];
        outline_match(&record->outline, outline, places);
        for (int step = 0; step < outline->count; step++) {
            int place = places[step];
            struct mark mark =
                place < 0 ? (struct mark){0}
                          : mark_after_edit(record->marks[place], &record->outline.steps[place],
                                            &outline->steps[step]);
            mark_add(&marks.items[step], &mark);
            add_sentence(&sentences[step], work, i, MOVE_WRITE, mark.sentence);
            add_sentence(&hypotheses[step], work, i, MOVE_HYPOTHESIS, mark.hypothesis);
        }
    }
    for (int step = 0; step < outline->count; step++) {
        marks.items[step] = mark_copy(&marks.items[step]);
        join_sentences(&marks.items[step].sentence, &sentences[step]);
        join_sentences(&marks.items[step].hypothesis, &hypotheses[step]);
    }
    return marks;
}

bool sentences_include(const char *all, const char *some)
{
    char *fenced = string_print(BETWEEN_SENTENCES "%s" BETWEEN_SENTENCES, all);
    bool includes = true;
    for (const char *start = some; includes && start != NULL;) {
        const char *end = strstr(start, BETWEEN_SENTENCES);
        int length = end != NULL ? (int)(end - start) : (int)strlen(start);
        char *one = string_print(BETWEEN_SENTENCES "%.*s" BETWEEN_SENTENCES, length, start);
        includes = strstr(fenced, one) != NULL;
        start = end != NULL ? end + strlen(BETWEEN_SENTENCES) : NULL;
        free(one);
    }
    free(fenced);
    return includes;
}

const char *work_first_sentence(const struct work *work, const struct outline *outline, int step)
{
    for (const struct attempt_record *record = work->attempts;
         record < work->attempts + work->count; record++) {
        int places[STEP_LIMIT];
        outline_match(&record->outline, outline, places);
        int place = 0;
        for (int i = 0; i < record->journal.count; i++) {
            const struct move *move = &record->journal.moves[i];
            if (move->kind == MOVE_WRITE && place == places[step]) {
                return move->text;
            }
            place = move_step_after(move, place, record->outline.count);
        }
    }
    return NULL;
}

/* How near an attempt is to this version of the lesson. */
enum nearness { OTHER_VERSION, THIS_VERSION, CAN_GO_ON };

static enum nearness nearness(const struct attempt_record *record, const struct lesson *lesson)
{
    if (attempt_record_replays_exactly(record, lesson) && !record->is_full) {
        return CAN_GO_ON;
    }
    return outline_fits(&record->outline, &lesson->outline) ? THIS_VERSION : OTHER_VERSION;
}

static int nearest_attempt(const struct work *work, const struct lesson *lesson)
{
    int nearest = 0;
    for (int i = 1; i < work->count; i++) {
        bool is_nearer =
            nearness(&work->attempts[i], lesson) > nearness(&work->attempts[nearest], lesson);
        nearest = is_nearer ? i : nearest;
    }
    return nearest;
}

void work_sum_up(struct work *work, const struct lesson *lesson, int64_t seed)
{
    if (work->count == 0 ||
        nearness(&work->attempts[nearest_attempt(work, lesson)], lesson) == OTHER_VERSION) {
        struct attempt_record blank =
            attempt_record_make(&lesson->outline, work->count > 0 ? work->attempts[0].seed : seed);
        work_add(work, &blank);
        attempt_record_free(&blank);
    }
    qsort(work->attempts, (size_t)work->count, sizeof *work->attempts, furthest_first);
    int nearest = nearest_attempt(work, lesson);
    struct attempt_record first = work->attempts[nearest];
    memmove(work->attempts + 1, work->attempts, (size_t)nearest * sizeof first);
    work->attempts[0] = first;

    struct marks marks = work_marks(work, &lesson->outline);
    work->score = marks_score(&marks, lesson);
    work->out_of = lesson_points(lesson);
    string_replace(&work->lesson, lesson->name);
    marks_free(&marks);
}

bool work_finished_earlier(const struct work *work, const struct lesson *lesson)
{
    for (const struct attempt_record *record = work->attempts;
         record < work->attempts + work->count; record++) {
        if (lesson->replaces != 0 && record->outline.fingerprint == lesson->replaces &&
            record->marks[record->outline.count - 1].passed) {
            return true;
        }
    }
    return false;
}

bool work_is_begun(const struct work *work)
{
    bool is_begun = false;
    for (int i = 0; i < work->count; i++) {
        is_begun |= work->attempts[i].journal.count > 0;
    }
    return is_begun;
}

int work_student_number(const struct work *work)
{
    for (int i = 0; i < work->count; i++) {
        if (work->attempts[i].student_number > 0) {
            return work->attempts[i].student_number;
        }
    }
    return 0;
}
