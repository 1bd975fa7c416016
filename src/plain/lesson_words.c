#include "plain/lesson_words.h"

#include "lesson/question.h"
#include "plain/sentence.h"
#include "ui/lesson_text.h"

static void say_part(struct lines *lines, const struct lesson_part *part, const struct step *step)
{
    if (part->kind == PART_PROSE) {
        say_prose(lines, part->prose);
    }
    for (int i = 0; part->kind == PART_CHOICES && i < step->choices.count; i++) {
        say(lines, "Choice %d: %s", i + 1, step->choices.items[i]);
    }
}

static void say_parts(struct lines *lines, const struct ui *ui, bool wants_opening)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (attempt == NULL) {
        return;
    }
    struct lesson_text text = lesson_text_make(ui);
    for (int i = 0; i < text.count; i++) {
        if ((i < text.opening_count) == wants_opening) {
            say_part(lines, &text.parts[i], attempt_step(attempt));
        }
    }
    lesson_text_free(&text);
}

void describe_step_opening(struct lines *lines, const struct ui *ui)
{
    say_parts(lines, ui, true);
}

void describe_step_task(struct lines *lines, const struct ui *ui)
{
    say_parts(lines, ui, false);
}

static const char *next_move(const struct ui *ui, const struct attempt *attempt)
{
    const struct step *step = attempt_step(attempt);
    switch (attempt_phase(attempt)) {
    case PHASE_ANSWER:
        return question_takes_number(step) ? "Type answer and your number."
                                           : "Type answer and the number of your choice.";
    case PHASE_WATCH:
        return "Type run to let time pass.";
    case PHASE_GOAL:
        if (attempt_is_lost(attempt)) {
            return "Make a change, type restart, and then run.";
        }
        return step->hints.count > 0
                   ? "Make your change, and type run to let time pass. hint helps."
                   : "Make your change, and type run to let time pass.";
    case PHASE_ROUND:
        return "The step is done when a round passes.";
    case PHASE_TRIALS:
        return ui->bench.page == BENCH_CLOSED ? "Type experiment to plan your trials." : "";
    case PHASE_HYPOTHESIS:
    case PHASE_WRITE:
        return "Type write, and then your answer on the same line.";
    default:
        if (attempt->record.finished) {
            return attempt_is_done(attempt)
                       ? "Type lessons to choose another, or quit."
                       : "Type next to go back to it, lessons to choose another, or quit.";
        }
        return step->goal[0] != '\0' ? "The goal is met. Type next to go on."
                                     : "Type next to go on.";
    }
}

void describe_next_move(struct lines *lines, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (attempt == NULL) {
        return;
    }
    if (ui->goal != NULL && *ui->goal != '\0') {
        say(lines, "%s: %s", attempt_is_lost(attempt) ? "This run is lost" : "For the goal",
            ui->goal);
    }
    say(lines, "%s", attempt->record.is_full ? ATTEMPT_IS_FULL : next_move(ui, attempt));
}
