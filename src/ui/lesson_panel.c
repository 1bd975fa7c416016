/* The text of a lesson beside the wall, and under it what the step is waiting for. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "ui/panels.h"
#include "ui/sitting.h"

/* Text is written down a page that may start above the pane. */
struct page {
    struct pane pane;
    int y;
    int last_part;  /* where the newest part begins */
    int wanted_top; /* the row that would just bring the end into view */
    int clean_top;  /* the first part that begins there or later */
};

static void add_part(struct page *page, struct ink ink, const char *prose)
{
    if (*prose != '\0') {
        page->last_part = page->y;
        page->clean_top = page->clean_top < page->wanted_top ? page->y : page->clean_top;
        page->y = pane_prose(page->pane, 0, page->y, ink, prose) + 1;
    }
}

static void add_labelled(struct page *page, struct ink ink, const char *label, const char *prose)
{
    char *joined = string_print("%s%s", label, prose);
    add_part(page, ink, joined);
    free(joined);
}

static void add_choices(struct page *page, const struct sitting *sitting)
{
    const struct lines *choices = &study_step(sitting->study)->choices;
    page->y--;
    for (int i = 0; i < choices->count; i++) {
        bool chosen = i == sitting->choice;
        page->last_part = chosen && i > 0 ? page->y : page->last_part;
        pane_print(page->pane, 0, page->y, INK_KEY, "%c%d", chosen ? '>' : ' ', i + 1);
        page->y =
            pane_prose(page->pane, 3, page->y, chosen ? INK_CHOSEN : INK_PLAIN, choices->items[i]);
    }
    page->y++;
}

/* A prediction is judged by the world, so it gets no verdict until the step explains it. */
static void add_answer(struct page *page, const struct step *step, const struct mark *mark,
                       bool explains)
{
    const char *given = step->choices.items[mark->answer - 1];
    bool is_prediction = step->points == 0 || step->goal[0] != '\0';
    if (step->answer == 0 || !explains || (step->points == 0 && step->why[0] == '\0')) {
        add_labelled(page, INK_KEY, "You said: ", given);
    } else if (mark->answer == step->answer) {
        add_labelled(page, INK_GOOD, "Right: ", given);
    } else {
        add_labelled(page, INK_WARNING,
                     is_prediction ? "Surprise! The answer is: " : "No. The answer is: ",
                     step->choices.items[step->answer - 1]);
    }
}

/* What the top line calls it: the last word of a name, and a head count by its species. */
static char *short_name(const struct term *term)
{
    if (term->kind < TERM_METRIC) {
        return string_copy(term->text);
    }
    const char *metric = term->series.ref.metric->name;
    const char *name = term->text + (term->kind > TERM_METRIC ? strcspn(term->text, "(") + 1 : 0);
    if (string_equal(metric, "polarization")) {
        return string_copy("order");
    }
    if (string_equal(metric, "trait")) {
        name = strrchr(name, '.') + 1;
    } else if (!string_equal(metric, "population")) {
        name = metric;
    }
    return string_copy_part(name, strcspn(name, ".,"));
}

static void add_record(struct page *page, const struct study *study, const struct mark *mark)
{
    if (mark->recorded != NULL && study->record.count > 0) {
        char *name = short_name(&study->record.comparisons[0].sides[0]);
        char *line = string_print("Recorded: %s %s", name, mark->recorded);
        add_part(page, INK_KEY, line);
        free(line);
        free(name);
    }
}

static void add_sentence(struct page *page, const struct sandbox *sandbox, const struct mark *mark)
{
    add_part(page, INK_BOLD, study_step(sandbox->sitting.study)->write);
    if (sandbox->prompt.kind == PROMPT_SENTENCE) {
        add_labelled(page, INK_KEY, text_string(&sandbox->prompt.line), "_");
        page->last_part = page->y;
    } else if (mark->sentence != NULL) {
        add_part(page, INK_KEY, mark->sentence);
    }
}

static void add_hints(struct page *page, const struct step *step, const struct mark *mark)
{
    /* Only the latest, so that the task stays in view. */
    int count = smaller_int(mark->hints, step->hints.count);
    if (count > 0) {
        add_labelled(page, INK(HUE_YELLOW, EMPHASIS_NONE), "Hint: ", step->hints.items[count - 1]);
    }
}

static void write_step(struct page *page, const struct sandbox *sandbox)
{
    const struct study *study = sandbox->sitting.study;
    const struct step *step = study_step(study);
    const struct mark *mark = &study->marks[study->step];
    enum phase phase = study_phase(study);
    bool is_trying = phase == PHASE_WATCH || phase == PHASE_GOAL;
    add_part(page, INK_PLAIN, step->say);
    add_part(page, INK_BOLD, step->ask);
    if (phase == PHASE_ANSWER) {
        add_choices(page, &sandbox->sitting);
    } else if (is_trying && mark->answer > 0) {
        add_answer(page, step, mark, false);
    }
    if (phase != PHASE_ANSWER && (is_trying || step->ask[0] == '\0' || step->why[0] == '\0')) {
        add_part(page, is_trying ? INK_BOLD : INK_PLAIN, step->task);
    }
    if (phase < PHASE_WRITE) {
        add_hints(page, step, mark);
        return;
    }
    int outcome = page->y;
    if (study->went_otherwise) {
        add_part(page, INK_WARNING, "Your run went another way. The text is about the usual run.");
    }
    if (mark->answer > 0) {
        add_answer(page, step, mark, true);
    }
    add_record(page, study, mark);
    add_sentence(page, sandbox, mark);
    if (phase == PHASE_DONE) {
        add_part(page, INK(HUE_GREEN, EMPHASIS_NONE), step->why);
        page->last_part = step->write[0] == '\0' ? outcome : page->last_part;
    }
}

static void write_ending(struct page *page, const struct sitting *sitting)
{
    int score = 0;
    int out_of = 0;
    for (int i = 0; i < sitting->lesson.step_count; i++) {
        score += mark_score(&sitting->lesson.steps[i], &sitting->study->marks[i]);
        out_of += sitting->lesson.steps[i].points;
    }
    char *verdict = string_print("You have finished, with %d of %d points.", score, out_of);
    add_part(page, INK_GOOD, verdict);
    free(verdict);
    if (sitting->handed_in != NULL) {
        /* A whole path would break in the middle of the name. The bottom line has it. */
        const char *slash = strrchr(sitting->handed_in, '/');
        add_labelled(page, INK_PLAIN, "Your hand-in:\n",
                     slash != NULL ? slash + 1 : sitting->handed_in);
    }
    add_part(page, INK_PLAIN, "b goes back to the last step, and a to the first.");
    add_part(page, INK_PLAIN,
             score < out_of ? "A goal that you missed still counts if you reach it." : "");
}

static struct page write_page(struct page page, const struct sandbox *sandbox)
{
    if (sandbox->sitting.study->finished) {
        write_ending(&page, &sandbox->sitting);
    } else {
        write_step(&page, sandbox);
    }
    return page;
}

static char *goal_numbers(const struct comparison *comparison, struct world *world)
{
    double now = 0;
    double wanted = 0;
    term_value(&comparison->sides[0], world, &now);
    term_value(&comparison->sides[1], world, &wanted);
    if (comparison->words != NULL) {
        return string_print(" %s, want %s", comparison->words[(int)now],
                            comparison->words[(int)wanted]);
    }
    const char *sign = comparison->sides[0].kind == TERM_CHANGE && now >= 0 ? "+" : "";
    if (comparison_is_on_course(comparison, world)) {
        return string_print(" %s%s, keep %s %s", sign, number_brief(now).text,
                            relation_signs[comparison->relation], number_brief(wanted).text);
    }
    return string_print(" %s%s, want %s %s", sign, number_brief(now).text,
                        relation_signs[comparison->relation], number_brief(wanted).text);
}

/* The first comparison that is not met yet, as "order 0.43, want > 0.8". */
static void draw_goal(struct pane row, const struct sandbox *sandbox)
{
    const struct study *study = sandbox->sitting.study;
    const struct comparison *comparison = study->goal.comparisons;
    while (comparison + 1 < study->goal.comparisons + study->goal.count &&
           comparison_holds(comparison, study->run->world)) {
        comparison++;
    }
    const struct term *left = &comparison->sides[0];
    if (left->kind < TERM_METRIC) {
        if (!sandbox_hides_rules(sandbox)) {
            pane_print(row, 0, 0, INK_PLAIN, "want %s %s %s", left->text,
                       relation_signs[comparison->relation], comparison->sides[1].text);
        }
        return;
    }
    char *name = short_name(left);
    char *numbers = goal_numbers(comparison, study->run->world);
    pane_print(row, 0, 0, INK_PLAIN, "%.*s%s", larger_int(row.width - (int)strlen(numbers), 0),
               name, numbers);
    free(numbers);
    free(name);
}

static const char *next_move(const struct sandbox *sandbox)
{
    const struct study *study = sandbox->sitting.study;
    switch (study_phase(study)) {
    case PHASE_ANSWER:
        return "Pick a number, then Enter";
    case PHASE_WATCH:
    case PHASE_GOAL:
        return sandbox->paused ? "Paused: press space to run" : "";
    case PHASE_WRITE:
        return sandbox->prompt.kind == PROMPT_SENTENCE ? "Enter when you are done"
                                                       : "Enter to type your answer";
    default:
        if (study->finished) {
            return "Enter for the lessons";
        }
        return study_step(study)->goal[0] != '\0' ? "Goal reached! Enter to go on"
                                                  : "Enter to go on";
    }
}

static void draw_footer(struct pane *pane, const struct sandbox *sandbox)
{
    const struct study *study = sandbox->sitting.study;
    enum phase phase = study_phase(study);
    struct pane last = pane_cut_bottom(pane, 1);
    if (*next_move(sandbox) != '\0') {
        pane_text(last, 0, 0, phase == PHASE_DONE ? INK_GOOD : INK_KEY, next_move(sandbox));
    } else {
        status_draw_bar(last, study_progress(study), INK_GOOD);
    }
    if (phase == PHASE_GOAL) {
        draw_goal(pane_cut_bottom(pane, 1), sandbox);
    } else if (phase == PHASE_WATCH) {
        pane_text(pane_cut_bottom(pane, 1), 0, 0, INK_PLAIN, "Just watch for a while.");
    }
}

void sitting_draw(struct pane box, struct sandbox *sandbox)
{
    struct sitting *sitting = &sandbox->sitting;
    char *title = string_print("%d/%d %s", sitting->study->step + 1, sitting->lesson.step_count,
                               sitting->lesson.title);
    struct pane pane = pane_frame(box, title);
    free(title);
    draw_footer(&pane, sandbox);
    struct page unseen = {.pane = pane_part(pane, 0, 0, pane.width, 0)};
    int most = larger_int(write_page(unseen, sandbox).y - 1 - pane.height, 0);
    unseen.wanted_top = most;
    unseen = write_page(unseen, sandbox);
    /* Old paragraphs make way whole, so that the text does not begin in the middle of one. */
    int end = larger_int(unseen.clean_top, most);
    sitting->scroll =
        clamp_int(sitting->scroll_to_end ? unseen.last_part : sitting->scroll, 0, end);
    write_page((struct page){.pane = pane, .y = -sitting->scroll}, sandbox);
    if (most > 0) {
        pane_print(box, 2, box.height - 1, INK_KEY, " %s%s%s ",
                   sitting->scroll > 0 ? "{ earlier" : "",
                   sitting->scroll > 0 && sitting->scroll < most ? "  " : "",
                   sitting->scroll < most ? "} more" : "");
    }
}
