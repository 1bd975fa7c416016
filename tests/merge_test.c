/* Any copies of a student's work, merged in any order, lose nothing and come to the same file. */
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "work/grade.h"
#include "work/hand_in.h"
#include "work/store.h"

#define CASES 60
#define WINDOWS 4
#define MOVES 14
#define MOST_COPIES (WINDOWS * MOVES)
#define STEPS 4

#define QUESTION "ask = Which?\nchoice = a\nchoice = b\nchoice = c\nanswer = 2\n"

/* The second version has an edit that changes no step's task. */
static const char *const versions[] = {"", "[world]\nsize = 50 30 30\n"};

static const char lesson_text[] =
    "[lesson]\n[species fish]\ncount = 3\n"
    "[step]\n" QUESTION "[step]\nsay = More.\ncontrols = count\ngoal = population > 4\n"
    "[step]\n" QUESTION "controls = count\ngoal = population = 1\n[step]\nwrite = Well?\n";

/* Copies as the windows had them at one time or another, and what was done in any window. */
struct history {
    struct work copies[MOST_COPIES];
    int count;
    int first_answers[STEPS];
    bool reached[STEPS];
    const char *sentences[MOST_COPIES];
    int sentence_count;
};

static void note_results(struct history *history, const struct attempt_record *record)
{
    for (int step = 0; step < STEPS; step++) {
        if (history->first_answers[step] == 0) {
            history->first_answers[step] = record->marks[step].answer;
        }
        history->reached[step] |= record->marks[step].reached;
    }
    if (record->marks[STEPS - 1].sentence != NULL) {
        history->sentences[history->sentence_count++] =
            kept(string_copy(record->marks[STEPS - 1].sentence));
    }
}

static void make_a_move(struct history *history, struct window *window, struct dice *dice)
{
    static const char *const commands[] = {
        "answer 1", "answer 2", "answer 3", "set count=6", "set count=1", "step 2", "step 3",
        "next",     "skip",     "skip",     "back",        "retry",       "hint",   "write"};
    const char *command = commands[dice_pick(dice, COUNT_OF(commands))];
    int number = dice_pick(dice, 1000);
    press_keys(window->ui, "\033");
    press_keys(window->ui,
               kept(string_equal(command, "write") ? string_print(":write s%03d.\n", number)
                                                   : string_print(":%s\n", command)));
    const struct attempt_record *record = &sandbox_attempt(window->sandbox)->record;
    note_results(history, record);
    struct work *copy = &history->copies[history->count++];
    *copy = work_make("ours", "ada", "ada");
    work_add(copy, record);
}

static void play(struct history *history, struct dice *dice)
{
    struct window *windows[WINDOWS];
    for (int i = 0; i < WINDOWS; i++) {
        write_file("ours.ini", kept(string_print("%s%s", lesson_text, versions[i == 1])));
        windows[i] = window_open(scratch_path("ours.ini"), "ada", WITHOUT_HOME);
    }
    while (history->count < MOST_COPIES) {
        make_a_move(history, windows[dice_pick(dice, WINDOWS)], dice);
    }
    for (int i = 0; i < WINDOWS; i++) {
        window_close(windows[i]);
    }
}

static struct work through_a_file(const struct work *work)
{
    struct text text = {0};
    struct work read;
    hand_in_write(work, &text);
    assert_true(hand_in_read(&read, "copy", &text, &(struct report){0}));
    text_free(&text);
    return read;
}

/* Merges random pairs, some more than once, until one is left. */
static struct work merge_at_random(const struct history *history, struct dice *dice)
{
    struct work pool[MOST_COPIES];
    int count = history->count;
    for (int i = 0; i < count; i++) {
        pool[i] = through_a_file(&history->copies[i]);
    }
    while (count > 1) {
        int from = dice_pick(dice, count);
        work_merge(&pool[(from + 1 + dice_pick(dice, count - 1)) % count], &pool[from]);
        if (dice_chance(dice, 0.7F)) {
            work_free(&pool[from]);
            pool[from] = pool[--count];
        }
    }
    return pool[0];
}

static const char *as_file(struct work *work, const struct lesson *lesson)
{
    struct text text = {0};
    work_sum_up(work, lesson, 0);
    hand_in_write(work, &text);
    return kept(text_take(&text));
}

static void assert_nothing_lost(const struct history *history, struct work *work,
                                const struct lesson *lesson)
{
    const char *file = as_file(work, lesson);
    struct marks marks = work_marks(work, &lesson->outline);
    for (int step = 0; step < STEPS; step++) {
        assert_int_equal(marks.items[step].answer, history->first_answers[step]);
        assert_int_equal(marks.items[step].reached, history->reached[step]);
    }
    for (int i = 0; i < history->sentence_count; i++) {
        assert_contains(file, history->sentences[i]);
    }
    assert_int_equal(marks.items[STEPS - 1].sentence != NULL, history->sentence_count > 0);
    struct grade grade = {.work = through_a_file(work)};
    grade_mark(&grade, lesson);
    assert_int_equal(grade.verified, marks_score(&marks, lesson));
    assert_at_most(grade.verdict, VERDICT_UNFINISHED);
    grade_free(&grade);
    marks_free(&marks);
}

static struct lesson the_lesson(void)
{
    struct lesson lesson;
    write_file("ours.ini", lesson_text);
    assert_true(lesson_load(&lesson, &(struct file_source){0}, scratch_path("ours.ini"),
                            &(struct report){0}));
    return lesson;
}

static void history_free(struct history *history)
{
    for (int i = 0; i < history->count; i++) {
        work_free(&history->copies[i]);
    }
}

TEST(no_first_answer_goal_or_sentence_is_lost_in_any_order)
{
    struct lesson lesson = the_lesson();
    int with_goals = 0;
    int with_sentences = 0;
    for (int seed = 1; seed <= CASES; seed++) {
        struct dice dice = dice_make(seed, 0, 0, "merge");
        struct history history = {0};
        play(&history, &dice);
        struct work one = merge_at_random(&history, &dice);
        struct work other = merge_at_random(&history, &dice);
        assert_nothing_lost(&history, &one, &lesson);
        assert_string_equal(as_file(&one, &lesson), as_file(&other, &lesson));
        /* Each window's earlier states are absorbed. One more is the blank that sums up. */
        assert_at_most(one.count, WINDOWS + 1);
        with_goals += history.reached[1];
        with_sentences += history.sentence_count > 0;
        work_free(&one);
        work_free(&other);
        history_free(&history);
    }
    assert_above(with_goals, CASES * 0.1);
    assert_above(with_sentences, CASES * 0.1);
    lesson_free(&lesson);
}

static void save_every_nth(struct history *history, int first, const struct lesson *lesson)
{
    struct store store = {STORE_HAND_INS, scratch_path("race")};
    for (int i = first; i < history->count; i += WINDOWS) {
        if (store_save(store, lesson, &history->copies[i], &(struct problem){0}) == NULL) {
            _exit(1);
        }
    }
    _exit(0);
}

TEST(programs_that_save_at_once_lose_nothing)
{
    struct lesson lesson = the_lesson();
    struct dice dice = dice_make(7, 0, 0, "race");
    struct history history = {0};
    play(&history, &dice);
    for (int i = 0; i < WINDOWS; i++) {
        if (fork() == 0) {
            save_every_nth(&history, i, &lesson);
        }
    }
    for (int i = 0, status = 0; i < WINDOWS; i++) {
        wait(&status);
        assert_int_equal(status, 0);
    }
    struct work stored;
    struct work merged = merge_at_random(&history, &dice);
    assert_true(hand_in_load(&stored, scratch_path("race/ours-ada.handin"), &(struct report){0}));
    assert_nothing_lost(&history, &stored, &lesson);
    assert_false(work_merge(&stored, &merged));
    work_free(&stored);
    work_free(&merged);
    history_free(&history);
    lesson_free(&lesson);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_first_answer_goal_or_sentence_is_lost_in_any_order),
        cmocka_unit_test(programs_that_save_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
