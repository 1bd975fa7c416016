#include "ui/lesson_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "lesson/question.h"
#include "lesson/score_line.h"
#include "lesson/trials.h"
#include "sandbox/goal_words.h"
#include "sandbox/lesson_session.h"

static void take_part(struct lesson_text *text, struct ink ink, char *prose)
{
    APPEND(text->parts, text->count, ((struct lesson_part){PART_PROSE, ink, prose}));
}

static void add_part(struct lesson_text *text, struct ink ink, const char *prose)
{
    take_part(text, ink, string_copy(prose));
}

static void add_labelled(struct lesson_text *text, struct ink ink, const char *label,
                         const char *prose)
{
    take_part(text, ink, string_print("%s%s", label, prose));
}

static void add_kind(struct lesson_text *text, enum part_kind kind)
{
    APPEND(text->parts, text->count, ((struct lesson_part){.kind = kind}));
}

char *lesson_text_assignment(const struct attempt *attempt)
{
    const struct assignment *assignment = &attempt_step(attempt)->assignment;
    if (assignment->key[0] == '\0') {
        return string_copy("");
    }
    char *change = assignment_change(assignment, attempt->record.student_number);
    *strchr(change, '=') = ' ';
    char *line = string_print("Your own value: %s", change);
    free(change);
    return line;
}

/* A prediction is judged by the world, so it gets no verdict until the step explains it. */
static void add_answer(struct lesson_text *text, const struct step *step, const struct mark *mark,
                       bool explains)
{
    char *given = question_given_answer(step, mark);
    char *right = question_right_answer(step);
    bool is_prediction = step->points == 0 || step->goal[0] != '\0' || step_has_rounds(step);
    if (step->answer == 0 || !explains || (step->points == 0 && step->why[0] == '\0')) {
        add_labelled(text, INK_KEY, "You said: ", given);
    } else if (question_is_right(step, mark)) {
        add_labelled(text, INK_GOOD, "Right: ", given);
    } else {
        add_labelled(text, INK_WARNING,
                     is_prediction ? "Surprise! The answer is: " : "No. The answer is: ", right);
    }
    free(given);
    free(right);
}

static void add_record(struct lesson_text *text, const struct attempt *attempt,
                       const struct mark *mark)
{
    const char *const values[] = {mark->recorded, mark->paired};
    struct text line = {0};
    for (int i = 0; i < 2; i++) {
        const struct term *term = expression_whole(&attempt->recordings[i]);
        if (values[i] != NULL && term != NULL) {
            text_print(&line, "%s%s %s", i == 0 ? "Recorded: " : ", ", term_label(term, attempt),
                       values[i]);
        }
    }
    add_part(text, INK_KEY, text_string(&line));
    text_free(&line);
}

/* `given` is NULL until the student has answered. */
static void add_sentence(struct lesson_text *text, const struct ui *ui, const char *question,
                         const char *given)
{
    add_part(text, INK_BOLD, question);
    if (ui->prompt.kind == PROMPT_SENTENCE) {
        add_kind(text, PART_BOX);
    } else {
        add_part(text, INK_KEY,
                 given != NULL ? given : attempt_draft(sandbox_attempt(ui->sandbox)));
    }
}

/* NULL outside a class, and for an answer that is not marked. */
static const struct assessment *assessment_of(const struct ui *ui, int step)
{
    const struct lesson_session *session = ui->sandbox->session;
    return ui->client != NULL ? assessments_find(&ui->client->assessments, &session->kept->work,
                                                 &session->lesson, &session->lesson.outline, step)
                              : NULL;
}

static void add_assessment(struct lesson_text *text, const struct assessment *assessment)
{
    if (assessment != NULL) {
        char *words = assessment_in_words(assessment);
        add_labelled(text, INK_GOOD, "Your teacher: ", words);
        free(words);
    }
}

char *lesson_text_hint(const struct attempt *attempt)
{
    const struct lines *hints = &attempt_step(attempt)->hints;
    int count = smaller_int(attempt_mark(attempt, attempt->record.step).hints, hints->count);
    return count > 0 ? string_print("Hint: %s", hints->items[count - 1]) : string_copy("");
}

static void add_hint(struct lesson_text *text, const struct attempt *attempt)
{
    take_part(text, INK(HUE_YELLOW, EMPHASIS_NONE), lesson_text_hint(attempt));
}

/* What comes before the conclusion. */
static void add_experiment(struct lesson_text *text, const struct ui *ui, const struct mark *mark)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    if (mark->hypothesis == NULL) {
        add_sentence(text, ui, step->hypothesis, NULL);
        return;
    }
    add_labelled(text, INK_KEY, "Your hypothesis: ", mark->hypothesis);
    if (mark->trials == NULL) {
        add_part(text, INK_BOLD, step->task);
        add_hint(text, attempt);
    } else if (ui->sandbox->bench.experiment == NULL &&
               !trials_can_be_rerun(attempt->lesson, attempt->record.step, mark->trials)) {
        add_part(text, INK_WARNING,
                 "Your trials count, but this world has changed since. E runs new ones.");
    }
}

static void write_step(struct lesson_text *text, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    struct mark overall = attempt_mark(attempt, attempt->record.step);
    const struct mark *mark = &overall;
    enum phase phase = attempt_phase(attempt);
    bool is_trying = phase >= PHASE_WATCH && phase <= PHASE_ROUND;
    add_part(text, INK_PLAIN, step->say);
    take_part(text, INK_KEY, lesson_text_assignment(attempt));
    text->opening_count = text->count;
    add_part(text, INK_BOLD, step->ask);
    if (phase == PHASE_ANSWER && ui->prompt.kind == PROMPT_SENTENCE) {
        add_kind(text, PART_BOX);
    } else if (phase == PHASE_ANSWER) {
        add_kind(text, PART_CHOICES);
    } else if (is_trying && mark->answer > 0) {
        add_answer(text, step, mark, false);
    }
    bool keeps_task = !step_is_experiment(step) && (step->ask[0] == '\0' || step->why[0] == '\0');
    if (phase != PHASE_ANSWER && (is_trying || keeps_task)) {
        add_part(text, is_trying ? INK_BOLD : INK_PLAIN, step->task);
    }
    if (phase <= PHASE_ROUND) {
        add_hint(text, attempt);
        return;
    }
    int outcome = text->count;
    if (attempt->went_otherwise) {
        add_part(text, INK_WARNING, "Your run went another way. The text is about the usual run.");
    }
    if (mark->answer > 0) {
        add_answer(text, step, mark, phase >= PHASE_WRITE);
    }
    add_record(text, attempt, mark);
    if (step_is_experiment(step)) {
        add_experiment(text, ui, mark);
    }
    if (phase >= PHASE_WRITE) {
        add_sentence(text, ui, step->write, mark->sentence);
        add_assessment(text, assessment_of(ui, attempt->record.step));
    }
    if (phase == PHASE_DONE) {
        add_part(text, INK(HUE_GREEN, EMPHASIS_NONE), step->why);
        text->outcome = step->write[0] == '\0' ? outcome : NO_PART;
    }
}

static void add_receipt(struct lesson_text *text, const struct client *client, const char *file)
{
    const char *teacher = client->guest.host_name;
    if (client_has_delivered(client, file)) {
        take_part(text, INK_PLAIN, string_print("Your work is received by %s.", teacher));
    } else if (course_find(&client->course, file) != NULL) {
        take_part(text, INK_WARNING,
                  string_print("Wait: your work has not yet reached %s.", teacher));
    }
}

/* Any lesson has a report, but only an experiment is sure to be written up. */
static void add_report_line(struct lesson_text *text, const struct ui *ui)
{
    const struct lesson_session *session = ui->sandbox->session;
    bool has_experiment = false;
    for (int i = 0; i < session->lesson.step_count; i++) {
        has_experiment |= step_is_experiment(&session->lesson.steps[i]);
    }
    if (has_experiment && ui->client != NULL) {
        add_part(text, INK_PLAIN, "Your teacher can print your report.");
    } else if (has_experiment && session->hand_in_path != NULL) {
        add_part(text, INK_PLAIN, "`shoal report` makes a page to print of your hand-in.");
    }
}

static void add_written_points(struct lesson_text *text, const struct ui *ui)
{
    const struct lesson *lesson = &ui->sandbox->session->lesson;
    int points = 0;
    int marked = 0;
    for (int step = 0; step < lesson->step_count; step++) {
        const struct assessment *assessment = assessment_of(ui, step);
        points += assessment_points(assessment, lesson->steps[step].write_points);
        marked += assessment != NULL && assessment->points != NO_POINTS
                      ? lesson->steps[step].write_points
                      : 0;
    }
    struct text line = {0};
    if (marked > 0) {
        text_print(&line, "Your writing has earned %d of %d more. C shows why.", points, marked);
    } else if (lesson_write_points(lesson) > 0) {
        text_print(&line, "Your teacher can give %d more for your writing.",
                   lesson_write_points(lesson));
    }
    add_part(text, INK_GOOD, text_string(&line));
    text_free(&line);
}

static void add_verdict(struct lesson_text *text, const struct attempt *attempt)
{
    const struct lesson *lesson = attempt->lesson;
    struct text skipped = {0};
    int count = 0;
    int score = 0;
    for (int step = 0; step < lesson->step_count; step++) {
        struct mark mark = attempt_mark(attempt, step);
        score += mark_score(&mark, &lesson->steps[step]);
        if (!mark_is_done(&mark, &lesson->steps[step])) {
            text_print(&skipped, "%s%d", count++ > 0 ? ", " : "", step + 1);
        }
    }
    int out_of = lesson_points(lesson);
    if (count == 0) {
        take_part(text, INK_GOOD,
                  string_print("You have finished,\nwith %d of %d points.%s", score, out_of,
                               score < out_of ? " Only a first answer counts." : ""));
    } else {
        take_part(text, INK_WARNING,
                  string_print("Not done yet,\nwith %d of %d points. You skipped step%s %s.", score,
                               out_of, count > 1 ? "s" : "", text_string(&skipped)));
    }
    text_free(&skipped);
}

static void add_score_to_beat(struct lesson_text *text, const struct attempt *attempt)
{
    const char *best = attempt_mark(attempt, attempt->record.step).best;
    if (best == NULL) {
        add_part(text, INK_PLAIN, "b goes back to the last step, and a to the first.");
        return;
    }
    take_part(
        text, INK_KEY,
        string_print("Your best in the challenge: %s. To beat it, press b, and U for that design.",
                     number_significant(score_line_mean(best), SCORE_DIGITS).text));
}

static void write_ending(struct lesson_text *text, const struct ui *ui)
{
    const struct lesson_session *session = ui->sandbox->session;
    add_verdict(text, session->attempt);
    add_written_points(text, ui);
    if (ui->client != NULL) {
        add_receipt(text, ui->client, session->lesson.file);
    }
    add_report_line(text, ui);
    if (attempt_is_done(session->attempt)) {
        add_part(text, INK_BOLD, session->lesson.learned);
        add_score_to_beat(text, session->attempt);
    }
}

struct lesson_text lesson_text_make(const struct ui *ui)
{
    struct lesson_text text = {.outcome = NO_PART};
    if (sandbox_attempt(ui->sandbox)->record.finished) {
        write_ending(&text, ui);
    } else {
        write_step(&text, ui);
    }
    return text;
}

void lesson_text_free(struct lesson_text *text)
{
    for (int i = 0; i < text->count; i++) {
        free(text->parts[i].prose);
    }
    free(text->parts);
}
