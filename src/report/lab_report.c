#include "report/lab_report.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "lesson/question.h"
#include "lesson/replay.h"
#include "lesson/score_line.h"
#include "play/controls.h"
#include "report/experiment_section.h"
#include "report/html.h"
#include "report/tank_picture.h"

struct writing {
    struct text *page;
    const struct work *work;
    const struct lesson *lesson;
    const struct assessments *assessments;
    bool has_picture;
};

static const struct assessment *assessment_of(const struct writing *writing, int step)
{
    return assessments_find(writing->assessments, writing->work, writing->lesson,
                            &writing->lesson->outline, step);
}

static int unchecked_score(const struct writing *writing, const struct marks *marks)
{
    int score = marks_score(marks, writing->lesson);
    for (int step = 0; step < marks->count; step++) {
        score += assessment_points(assessment_of(writing, step),
                                   writing->lesson->steps[step].write_points);
    }
    return score;
}

static void add_heading(const struct writing *writing, const struct marks *marks,
                        const struct grade *grade)
{
    const struct work *work = writing->work;
    struct text *page = writing->page;
    html_add(page, "h1", "", writing->lesson->title);
    html_take(page, "p", "question", user_in_words(work->user, work->name));
    html_add(page, "p", "", writing->lesson->about);
    struct text score = {0};
    text_print(
        &score, "%d of %d points. ", grade != NULL ? grade->score : unchecked_score(writing, marks),
        grade != NULL ? grade->out_of
                      : lesson_points(writing->lesson) + lesson_write_points(writing->lesson));
    if (grade == NULL) {
        text_add(&score, "This is as it was handed in; shoal grade checks it.");
    } else if (grade->verdict == VERDICT_OK) {
        text_add(&score, "The work was run again, and came out the same.");
    } else {
        char *status = grade_status(grade);
        text_print(&score, "Status: %s.", status);
        free(status);
    }
    html_take(page, "p", grade != NULL && grade->verdict == VERDICT_FLAGGED ? "warning" : "remark",
              text_take(&score));
}

static void add_answer(struct text *page, const char *question, const char *answer)
{
    if (*question != '\0') {
        html_add(page, "p", "question", question);
        html_add(page, "p", answer != NULL ? "answer" : "remark",
                 answer != NULL ? answer : "No answer.");
    }
}

/* The right choice is not named, since a report may be passed round. */
static void add_choice(struct text *page, const struct step *step, const struct mark *mark)
{
    char *given = question_given_answer(step, mark);
    add_answer(page, step->ask, given);
    if (given != NULL && step->answer > 0) {
        html_add(page, "p", "remark",
                 question_is_right(step, mark) ? "That is right." : "The answer was another.");
    }
    free(given);
}

static void add_doings(const struct writing *writing, const struct step *step,
                       const struct mark *mark)
{
    struct text line = {0};
    if (step->assignment.key[0] != '\0' && work_student_number(writing->work) > 0) {
        char *change = assignment_change(&step->assignment, work_student_number(writing->work));
        *strchr(change, '=') = ' ';
        text_print(&line, "Assigned: %s. ", change);
        free(change);
    }
    if (step->goal[0] != '\0') {
        text_add(&line, mark->reached ? "The goal was reached. " : "The goal was not reached. ");
    }
    if (mark->recorded != NULL) {
        text_print(&line, "Recorded: %s = %s", step->record, mark->recorded);
    }
    if (mark->paired != NULL) {
        text_print(&line, ", and %s = %s", step->paired, mark->paired);
    }
    html_take(writing->page, "p", "answer", text_take(&line));
}

static void add_best_round(const struct writing *writing, int place, const struct mark *mark)
{
    const struct challenge *challenge = &writing->lesson->steps[place].challenge;
    if (mark->best == NULL) {
        html_add(writing->page, "p", "remark", "No round was finished.");
        return;
    }
    struct lines design = score_line_design(mark->best);
    char *words =
        controls_in_words(challenge, &lesson_scene_of(writing->lesson, place)->setup, &design);
    html_take(writing->page, "p", "answer",
              string_print("Best score: %s (%s), as the mean of %d seeds. Design: %s.",
                           number_significant(score_line_mean(mark->best), 3).text,
                           challenge_word(challenge, "score", challenge->score), challenge->seeds,
                           *words != '\0' ? words : "unchanged"));
    free(words);
    lines_free(&design);
}

static void add_experiment(struct writing *writing, int place, const struct mark *mark)
{
    const struct step *step = &writing->lesson->steps[place];
    html_add(writing->page, "h3", "", "Hypothesis");
    add_answer(writing->page, step->hypothesis, mark->hypothesis);
    if (mark->trials != NULL) {
        writing->has_picture |=
            experiment_section_add(writing->page, writing->lesson, place, mark->trials);
    } else {
        html_add(writing->page, "p", "remark", "No trials were finished.");
    }
    html_add(writing->page, "h3", "", "Conclusion");
}

static void add_assessment(const struct writing *writing, int place, const struct mark *mark)
{
    const struct assessment *assessment = assessment_of(writing, place);
    int most = writing->lesson->steps[place].write_points;
    if (assessment != NULL) {
        char *words = assessment_in_words(assessment);
        html_take(writing->page, "p", "comment", string_print("Your teacher: %s", words));
        free(words);
    }
    if (assessment != NULL &&
        (mark->sentence == NULL || !sentences_include(assessment->answer, mark->sentence))) {
        html_take(writing->page, "p", "remark",
                  string_print("That was for an earlier answer: %s", assessment->answer));
    }
    if (assessment_state(assessment, mark->sentence, most) == ASSESSMENT_DUE) {
        html_take(writing->page, "p", "remark",
                  string_print("This is not marked yet. It can earn %d.", most));
    }
}

static void add_step(struct writing *writing, int place, const struct mark *mark)
{
    const struct step *step = &writing->lesson->steps[place];
    html_take(writing->page, "h2", "", string_print("Step %d", place + 1));
    html_add(writing->page, "p", "", step->say);
    add_choice(writing->page, step, mark);
    html_add(writing->page, "p", "", step->task);
    add_doings(writing, step, mark);
    if (step_has_rounds(step)) {
        add_best_round(writing, place, mark);
    }
    if (step_is_experiment(step)) {
        add_experiment(writing, place, mark);
    }
    add_answer(writing->page, step->write, mark->sentence);
    add_assessment(writing, place, mark);
}

/* It takes a replay of the furthest attempt. */
static void add_tank_as_left(const struct writing *writing)
{
    const struct attempt_record *record = &writing->work->attempts[0];
    struct attempt *attempt = attempt_begin(writing->lesson, record->seed, record->student_number,
                                            (struct run_options){0});
    struct replay replay = {.journal = record->journal};
    bool is_exact = attempt_record_replays_exactly(record, writing->lesson);
    while (is_exact && replay_advance(&replay, attempt)) {
        /* Each call is one tick or one move. */
    }
    char *caption = is_exact ? string_print("The tank in step %d, at tick %" PRId64 ".",
                                            attempt->record.step + 1, attempt->run->world->tick)
                             : string_copy("The tank as the lesson starts.");
    html_add(writing->page, "h2", "", "The tank");
    tank_picture_add(writing->page, attempt->run->world, caption);
    free(caption);
    attempt_free(attempt);
}

void lab_report_add(struct text *page, const struct work *work, const struct lesson *lesson,
                    const struct assessments *assessments, const struct grade *grade)
{
    struct writing writing = {page, work, lesson, .assessments = assessments};
    struct marks marks = work_marks(work, &lesson->outline);
    text_add(page, "<article>\n");
    add_heading(&writing, &marks, grade);
    for (int step = 0; step < lesson->step_count; step++) {
        add_step(&writing, step, &marks.items[step]);
    }
    if (!writing.has_picture) {
        add_tank_as_left(&writing);
    }
    text_add(page, "</article>\n");
    marks_free(&marks);
}
