#include "ui/sitting.h"

#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "lesson/progress.h"
#include "ui/commands.h"

/* A lesson that is left running would fill its journal, and use a shared server for nobody. */
#define IDLE_SECONDS 240

#define SCROLL_ROWS 5

static void load_at_home(void *context, const char *file, struct folio *folio,
                         struct report *report)
{
    (void)context;
    progress_load(file, folio, report);
}

static bool keep_at_home(void *context, const struct study *study, struct problem *problem)
{
    (void)context;
    return progress_keep(study, problem);
}

static char *hand_in_at_home(void *context, const struct study *study, struct problem *problem)
{
    (void)context;
    return progress_hand_in(study, problem);
}

const struct desk home_desk = {NULL, load_at_home, keep_at_home, hand_in_at_home};

static void keep_progress(struct sandbox *sandbox)
{
    const struct desk *desk = sandbox->seat->desk;
    struct problem problem;
    if (desk != NULL && !desk->keep(desk->context, sandbox->sitting.study, &problem)) {
        sandbox_warn(sandbox, "Your progress is not kept: %s", problem.text);
    }
}

static void show(struct sandbox *sandbox, const char *line)
{
    static const char *const commands[] = {
        [SHOW_GRAPH] = "graph",         [SHOW_INSPECTOR] = "inspect",   [SHOW_TWIN] = "twin",
        [SHOW_FIELD] = "overlay field", [SHOW_INDEX] = "overlay index", [SHOW_SPECIES] = "catalog"};
    char *copy = string_copy(line);
    char *rest = copy;
    int kind = words_find(show_names, string_next_word(&rest));
    char *command = string_print("%s %s", commands[kind], rest);
    command_run(sandbox, command);
    free(command);
    free(copy);
}

/* The study has a new run, at the start of a step. */
static void set_the_stage(struct sandbox *sandbox)
{
    struct sitting *sitting = &sandbox->sitting;
    const struct step *step = study_step(sitting->study);
    uint32_t inspected = sandbox->inspected;
    sandbox->stages[STAGE_MAIN].run = sitting->study->run;
    sandbox_reset_view(sandbox);
    sandbox->inspected = step->scene == NULL ? inspected : 0;
    /* A prediction about a change has to come before the change takes effect. */
    bool predicts =
        study_phase(sitting->study) == PHASE_ANSWER && step->sets.count > 0 && step->wait > 0;
    if (step->scene != NULL || step->restart || predicts) {
        sandbox->paused = true;
        sandbox->speed = 0;
    }
    text_cut(&sandbox->prompt.draft, 0);
    sitting->choice = 0;
    sitting->scroll = 0;
    sitting->scroll_to_end = study_phase(sitting->study) > PHASE_GOAL && step->why[0] != '\0';
    for (int i = 0; i < step->shows.count && !sitting->study->finished; i++) {
        show(sandbox, step->shows.items[i]);
    }
    sandbox->message[0] = '\0';
}

static void welcome_back(struct sandbox *sandbox, const struct folio *folio)
{
    const struct sitting *sitting = &sandbox->sitting;
    bool has_begun = folio_furthest(folio, &sitting->lesson)->hand_in.act_count > 0;
    if (folio->was_revised || (has_begun && folio_needs_revising(folio, &sitting->lesson))) {
        if (sitting->study->finished) {
            do_hand_in(sandbox, "");
        }
        sandbox_tell(sandbox,
                     "This lesson has changed. Your work in its unchanged steps still counts.");
    } else if (has_begun) {
        sandbox_tell(sandbox, "Welcome back. This is where you left off.");
    }
}

bool sitting_open(struct sandbox *sandbox, const char *name, struct report *report)
{
    const struct seat *seat = sandbox->seat;
    struct lesson lesson;
    if (!lesson_load(&lesson, seat->files, name, report)) {
        lesson_free(&lesson);
        return false;
    }
    sandbox_drop_run(sandbox);
    struct sitting *sitting = &sandbox->sitting;
    sitting->lesson = lesson;
    struct folio folio = {0};
    struct report unread = {0};
    if (seat->desk != NULL) {
        seat->desk->load(seat->desk->context, lesson.file, &folio, &unread);
    }
    sitting->study = folio.count > 0
                         ? folio_resume(&folio, &sitting->lesson, seat->run_options)
                         : study_begin(&sitting->lesson, seat->student, seat->run_options);
    if (!string_equal(seat->student.name, seat->student.user)) {
        string_replace(&sitting->study->name, seat->student.name);
    }
    sandbox->paused = true;
    sandbox->speed = 0;
    set_the_stage(sandbox);
    if (folio.count > 0) {
        welcome_back(sandbox, &folio);
    }
    keep_progress(sandbox);
    folio_free(&folio);
    report_free(&unread);
    return true;
}

void sitting_leave(struct sandbox *sandbox)
{
    keep_progress(sandbox);
    study_free(sandbox->sitting.study);
    lesson_free(&sandbox->sitting.lesson);
    free(sandbox->sitting.handed_in);
    sandbox->sitting = (struct sitting){0};
}

void sitting_tick(struct sandbox *sandbox)
{
    enum phase before = study_phase(sandbox->sitting.study);
    study_tick(sandbox->sitting.study);
    if (study_phase(sandbox->sitting.study) != before) {
        sandbox->sitting.scroll_to_end = true;
        /* What was watched must not scroll off the graph while the student reads about it. */
        sandbox->paused |= before == PHASE_WATCH && sandbox->graph.open &&
                           study_phase(sandbox->sitting.study) > PHASE_GOAL;
        keep_progress(sandbox);
    }
}

void sitting_pass_time(struct sandbox *sandbox, double seconds)
{
    sandbox->sitting.idle_seconds += seconds;
    if (sandbox->sitting.study != NULL && sandbox->sitting.idle_seconds > IDLE_SECONDS) {
        sandbox->paused = true;
        sandbox_tell(sandbox, "Paused while you were away. Press space to run on.");
    }
}

bool sitting_chooses(struct sandbox *sandbox, int key)
{
    struct sitting *sitting = &sandbox->sitting;
    if (sitting->study == NULL || study_phase(sitting->study) != PHASE_ANSWER) {
        return false;
    }
    int count = study_step(sitting->study)->choices.count;
    if (key == PRESS_UP || key == PRESS_DOWN) {
        sitting->choice = (sitting->choice + (key == PRESS_UP ? count - 1 : 1)) % count;
    } else if (key >= '1' && key < '1' + count) {
        sitting->choice = key - '1';
    } else {
        return false;
    }
    sitting->scroll_to_end = true;
    return true;
}

bool do_lesson(struct sandbox *sandbox, const char *rest)
{
    if (*rest == '\0') {
        menu_open_lessons(sandbox);
        return true;
    }
    struct report report = {0};
    struct problem problem;
    bool opened = sitting_open(sandbox, rest, &report);
    report_first(&report, &problem);
    report_free(&report);
    return opened || sandbox_warn(sandbox, "%s", problem.text);
}

static bool is_in_lesson(struct sandbox *sandbox)
{
    return sandbox->sitting.study != NULL ||
           sandbox_warn(sandbox, "That is for lessons. Press l to choose one.");
}

bool do_hand_in(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    const struct desk *desk = sandbox->seat->desk;
    struct problem problem = {.text = "this seat cannot write files"};
    if (!is_in_lesson(sandbox)) {
        return false;
    }
    free(sandbox->sitting.handed_in);
    sandbox->sitting.handed_in =
        desk != NULL ? desk->hand_in(desk->context, sandbox->sitting.study, &problem) : NULL;
    if (sandbox->sitting.handed_in == NULL) {
        return sandbox_warn(sandbox, "Nothing was handed in: %s", problem.text);
    }
    sandbox_tell(sandbox, "Your hand-in: %s", sandbox->sitting.handed_in);
    return true;
}

/* Whether the step goes on in the world of the one before, and shows just what that did. */
static bool carries_on(const struct step *step)
{
    const struct lines *before = &step[-1].shows;
    bool same = step->scene == NULL && !step->restart && step->shows.count == before->count;
    for (int i = 0; same && i < before->count; i++) {
        same = string_equal(step->shows.items[i], before->items[i]);
    }
    return same;
}

/* A step may ask about the graph of the one before, whose past can be too long to replay. */
static void set_the_next_stage(struct sandbox *sandbox)
{
    struct graph before = sandbox->graph;
    sandbox->graph = (struct graph){0};
    set_the_stage(sandbox);
    const struct study *study = sandbox->sitting.study;
    if (before.open && sandbox->graph.open && carries_on(study_step(study))) {
        graph_free(&sandbox->graph);
        sandbox->graph = before;
    } else {
        graph_free(&before);
    }
}

static bool act(struct sandbox *sandbox, struct act act)
{
    struct study *study = sandbox->sitting.study;
    struct problem problem;
    if (study == NULL) {
        return is_in_lesson(sandbox);
    }
    if (!study_act(study, act, &problem)) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    sandbox->sitting.scroll_to_end = true;
    if ((act.kind == ACT_NEXT || act.kind == ACT_SKIP) && !study->finished) {
        set_the_next_stage(sandbox);
    } else if (act.kind >= ACT_NEXT) {
        set_the_stage(sandbox);
    }
    keep_progress(sandbox);
    return !study->finished || do_hand_in(sandbox, "");
}

bool do_next(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    struct sitting *sitting = &sandbox->sitting;
    if (!is_in_lesson(sandbox)) {
        return false;
    }
    enum phase phase = study_phase(sitting->study);
    if (sitting->study->finished) {
        menu_open_lessons(sandbox);
    } else if (phase == PHASE_WRITE) {
        prompt_open(&sandbox->prompt, PROMPT_SENTENCE, text_string(&sandbox->prompt.draft));
        sitting->scroll_to_end = true;
    } else if (phase != PHASE_ANSWER && phase != PHASE_DONE && sandbox->paused) {
        sandbox->paused = false;
    } else {
        return act(sandbox,
                   (struct act){.kind = phase == PHASE_ANSWER ? ACT_ANSWER : ACT_NEXT,
                                .number = phase == PHASE_ANSWER ? sitting->choice + 1 : 0});
    }
    return true;
}

bool do_sentence(struct sandbox *sandbox, const char *rest)
{
    char *sentence = string_copy(rest);
    bool done = act(sandbox, (struct act){.kind = ACT_WRITE, .text = sentence});
    free(sentence);
    return done;
}

bool do_hint(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return act(sandbox, (struct act){.kind = ACT_HINT});
}

bool do_retry(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    bool is_over = sandbox->sitting.study != NULL && sandbox->sitting.study->finished;
    return act(sandbox, (struct act){.kind = is_over ? ACT_AGAIN : ACT_RETRY});
}

bool do_reseed(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return act(sandbox, (struct act){.kind = ACT_RESEED});
}

bool do_back(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return act(sandbox, (struct act){.kind = ACT_BACK});
}

bool do_skip(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return act(sandbox, (struct act){.kind = ACT_SKIP});
}

bool do_scroll(struct sandbox *sandbox, const char *rest)
{
    sandbox->sitting.scroll += words_match(rest, "up") ? -SCROLL_ROWS : SCROLL_ROWS;
    sandbox->sitting.scroll_to_end = false;
    return true;
}
