#include "ui/bench_commands.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "sandbox/bench.h"
#include "ui/bench_dots.h"
#include "ui/bench_form.h"
#include "ui/bench_page.h"
#include "ui/inner_window.h"
#include "ui/keys.h"
#include "ui/lesson_commands.h"
#include "ui/view_commands.h"

/* The world waits meanwhile, unless a class is watching it. */
static bool open_bench(struct ui *ui)
{
    struct bench_view *bench = &ui->bench;
    if (bench->page != BENCH_CLOSED) {
        return true;
    }
    if (bench->design.varied[ALONG_AXIS].key[0] == '\0' && !form_begin(ui)) {
        return ui_warn(ui, "This world has no setting to vary.");
    }
    form_check(ui);
    ui_close_editor(ui);
    ui->board.open = false;
    bench->page = ui->sandbox->bench.experiment != NULL ? BENCH_RESULTS : BENCH_FORM;
    bench->was_paused = ui->sandbox->paused;
    return ui->server != NULL || ui_apply(ui, (struct action){ACTION_PAUSE, .number = true});
}

/* A lesson goes on with the trials that count, and not with some that were stopped half-way. */
static bool close_bench(struct ui *ui)
{
    const struct bench *trials = &ui->sandbox->bench;
    if (ui->sandbox->kind == SANDBOX_LESSON && !trials->is_running) {
        bench_recall(ui->sandbox);
        ui->bench.dot = NO_DOT;
    }
    ui->bench.page = BENCH_CLOSED;
    return ui->server != NULL ||
           ui_apply(ui, (struct action){ACTION_PAUSE, .number = ui->bench.was_paused});
}

static bool run_trials(struct ui *ui)
{
    if (!ui_apply(ui, (struct action){ACTION_EXPERIMENT, .design = &ui->bench.design})) {
        return false;
    }
    ui->bench.page = BENCH_RESULTS;
    ui->bench.dot = NO_DOT;
    return true;
}

static bool stop_trials(struct ui *ui)
{
    return ui_apply(ui, (struct action){.kind = ACTION_STOP_TRIALS});
}

static bool go_back(struct ui *ui)
{
    return ui->sandbox->bench.is_running ? stop_trials(ui) : close_bench(ui);
}

static bool swap_pages(struct ui *ui)
{
    if (ui->sandbox->bench.experiment == NULL) {
        return ui_warn(ui, "There is no plot yet. Press Enter to run the trials.");
    }
    ui->bench.page = ui->bench.page == BENCH_FORM ? BENCH_RESULTS : BENCH_FORM;
    return true;
}

static bool watch_trial(struct ui *ui, const char *typed)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    int64_t number = ui->bench.dot + 1;
    struct problem problem;
    if (experiment == NULL || experiment->done == 0) {
        return ui_warn(ui, "No trial has ended yet.");
    }
    if (*typed == '\0' && ui->bench.dot == NO_DOT) {
        return bench_awaits_conclusion(ui) ? do_conclude(ui, "") : do_dot(ui, "");
    }
    if (*typed != '\0' &&
        !number_read_whole(typed, 1, experiment->sweep.run_count, &number, &problem)) {
        return ui_refuse(ui, &problem);
    }
    if (experiment->sweep.results[number - 1].values == NULL) {
        return ui_warn(ui, "That trial has not been run.");
    }
    ui->bench.page = BENCH_RESULTS;
    ui->bench.dot = (int)number - 1;
    inner_window_watch_trial(ui, ui->bench.dot);
    return true;
}

/* KEY=VALUES, as --vary takes it. */
static bool vary(struct ui *ui, char *typed)
{
    const char *key = string_trim(strsep(&typed, "="));
    ui->bench.page = BENCH_FORM;
    return form_type(ui, FIELD_CHANGE, key) &&
           (typed == NULL || form_type(ui, FIELD_VALUES, typed));
}

static bool run_words(struct ui *ui, char *line)
{
    static const char *const verbs[] = {"run", "stop", "back", "swap", "close", NULL};
    static bool (*const run_verb[])(struct ui *) = {run_trials, stop_trials, go_back, swap_pages,
                                                    close_bench};
    char *whole = string_copy(line);
    const char *word = string_next_word(&line);
    int field = words_find(form_field_names, word);
    bool done = false;
    if (words_find(verbs, word) >= 0) {
        done = run_verb[words_find(verbs, word)](ui);
    } else if (words_match(word, "watch")) {
        done = watch_trial(ui, line);
    } else if (field >= 0) {
        ui->bench.page = BENCH_FORM;
        done = form_type(ui, (enum form_field)field, line);
    } else {
        done = *word == '\0' || vary(ui, whole);
    }
    free(whole);
    return done;
}

bool do_experiment(struct ui *ui, const char *rest)
{
    char *line = string_copy(rest);
    bool done = open_bench(ui) && run_words(ui, line);
    free(line);
    return done;
}

static void start_typing(struct ui *ui, const char *start)
{
    enum form_field field = (enum form_field)ui->bench.field;
    char *line = string_print("experiment %s %s", form_field_names[field], start);
    prompt_open(&ui->prompt, PROMPT_COMMAND, line);
    free(line);
    if (field == FIELD_CHANGE || field == FIELD_MEASURE || field == FIELD_CURVES) {
        ui_tell(ui, "Type its name. Tab completes it.");
    }
}

bool do_field(struct ui *ui, const char *rest)
{
    if (!open_bench(ui)) {
        return false;
    }
    int count = form_field_count(ui);
    ui->bench.page = BENCH_FORM;
    ui->bench.field = (ui->bench.field + direction_of(rest) + count) % count;
    if (direction_of(rest) == 0) {
        start_typing(ui, "");
    }
    return true;
}

bool do_adjust(struct ui *ui, const char *rest)
{
    return open_bench(ui) &&
           form_step(ui, (enum form_field)ui->bench.field, direction_of(rest) < 0 ? -1 : 1);
}

bool do_dot(struct ui *ui, const char *rest)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    int across = words_match(rest, "right") - words_match(rest, "left");
    if (experiment != NULL) {
        ui->bench.dot =
            dot_next(experiment, ui->bench.dot, across, words_match(rest, "up") ? 1 : -1);
    }
    return true;
}

bool do_conclude(struct ui *ui, const char *rest)
{
    (void)rest;
    if (sandbox_attempt(ui->sandbox)->record.finished ||
        attempt_step(sandbox_attempt(ui->sandbox))->write[0] == '\0') {
        return ui_warn(ui, "This step asks for no writing.");
    }
    if (ui->sandbox->bench.is_running) {
        return ui_warn(ui, "The trials are still running. Wait for them, or stop them with Esc.");
    }
    if (ui->bench.page != BENCH_CLOSED) {
        close_bench(ui);
    }
    lesson_open_box(ui);
    return true;
}

/* Letters are typed too, or a word would act as a row of commands. */
bool bench_take_key(struct ui *ui, int key)
{
    if (ui->bench.page != BENCH_FORM || key >= 0x80 || !isalnum(key) || key_find(ui, key) != NULL) {
        return false;
    }
    /* Numbers that are typed beside a setting's name are meant as its values. */
    ui->bench.field += ui->bench.field == FIELD_CHANGE && isdigit(key);
    start_typing(ui, (const char[]){(char)key, '\0'});
    return true;
}

void bench_click(struct ui *ui, struct spot spot)
{
    if (ui->bench.page == BENCH_RESULTS && ui->layout.bench.canvas != NULL) {
        struct plot plot = bench_page_plot(ui->layout.bench, ui);
        ui->bench.dot = dot_nearest(ui->sandbox->bench.experiment, &plot, spot);
    }
}
