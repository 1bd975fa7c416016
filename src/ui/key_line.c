#include "ui/key_line.h"

#include <string.h>

#include "base/memory.h"
#include "class/client.h"
#include "ui/board_questions.h"
#include "ui/editor_commands.h"
#include "ui/game_commands.h"
#include "ui/key_hints.h"
#include "ui/run_commands.h"
#include "ui/status.h"

#define JOB_BAR_WIDTH 22

static struct key_hint pause_hint(const struct ui *ui)
{
    return (struct key_hint){"space", ui->sandbox->paused ? "run" : "pause",
                             ui_is_allowed(ui, ACTION_PAUSE)};
}

static bool may_drop_hunter(const struct ui *ui)
{
    return ui_is_allowed(ui, ACTION_DROP) && hunter_of(sandbox_run(ui->sandbox)->world, 0) >= 0;
}

/* clang-format off */
static void draw_board_keys(struct pane pane, const struct ui *ui)
{
    bool has_lessons = ui->server->collection != NULL;
    struct pooled pooled;
    bool has_plot = has_lessons && board_pooled_numbers(ui->server->collection, &ui->board, &pooled);
    bool is_large = ui->board.shows_only_question;
    bool has_list = !ui->server->hides_names && !is_large;
    const char *closer_look = has_plot ? "enlarge" : "answers";
    const struct key_hint hints[] = {
        {"enter", "give controls", !has_lessons && has_list},
        {"t", "take back", !has_lessons},
        {"D", ui->server->drivers.is_on ? "stop driving" : "all drive", !has_lessons},
        {"w", "watch", has_lessons && has_list},
        {"p", "private", has_list},
        {"m", "message", true},
        {"space", ui->sandbox->paused ? "run" : "pause", true},
        {"enter", is_large ? "students" : closer_look, has_lessons},
        {"P", ui->server->hides_names ? "names" : "projector", true},
        {"s", "save", has_plot},
        {"up/down", is_large ? "scroll" : "choose", has_list || is_large},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_mirror_keys(struct pane pane, const struct ui *ui)
{
    const struct key_hint hints[] = {
        {"p", "private line", true},
        {"h", "lower hand", true},
        {"up/down", "student", true},
        {"e", "settings", ui->sandbox->kind == SANDBOX_LESSON},
        {"?", "look", true},
        {"esc", "board", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_bench_keys(struct pane pane, const struct ui *ui)
{
    const struct bench *bench = &ui->sandbox->bench;
    bool is_form = ui->bench.page == BENCH_FORM;
    const struct key_hint hints[] = {
        {"c", "conclusion", ui_is_allowed(ui, ACTION_WRITE) && !bench->is_running && !is_form},
        {"enter", "run", is_form},
        {"up/down", "choose", is_form},
        {"left/right", "change", is_form},
        {"or just", "type", is_form},
        {"arrows", "choose", !is_form},
        {"enter", "watch", !is_form && ui->bench.dot != NO_DOT},
        {"tab", is_form ? "plot" : "change", bench->experiment != NULL},
        {"s", "save", !is_form && ui_is_allowed(ui, ACTION_WRITE_CHART)},
        {"esc", bench->is_running ? "stop" : "close", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_trial_keys(struct pane pane, const struct ui *ui)
{
    const struct key_hint hints[] = {
        pause_hint(ui),
        {">", "faster", true},
        {"r", "again", true},
        {"z", "zoom", true},
        {"i", "inspect", true},
        {"?", "more", true},
        {"esc", "back to the plot", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_editor_keys(struct pane pane, const struct ui *ui)
{
    const struct key_hint hints[] = {
        {"enter", "run", true},
        {"?", "examples, words", true},
        {"shift-tab", "who has it", editor_may_choose_species(ui)},
        {"pgdn", "next @", editor_shows_values(ui)},
        {"esc", "close", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_pointer_keys(struct pane pane, const struct ui *ui)
{
    const struct key_hint hints[] = {
        {"arrows", "aim", true},
        {"enter", "inspect", ui_is_allowed(ui, ACTION_INSPECT)},
        {"f", "food", ui_is_allowed(ui, ACTION_DROP)},
        {"d", "hunter", may_drop_hunter(ui)},
        {"z", "zoom here", true},
        pause_hint(ui),
        {"esc", "done", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_lesson_keys(struct pane pane, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    enum phase phase = attempt_phase(attempt);
    bool is_trying = phase >= PHASE_WATCH && phase <= PHASE_ROUND;
    bool is_inspecting = ui->panel == PANEL_INSPECTOR;
    const struct key_hint hints[] = {
        {"}", "more text", ui->lesson.scroll < ui->lesson.most_scroll},
        {"{", "earlier", ui->lesson.scroll > 0},
        pause_hint(ui),
        {"r", "round", ui_is_allowed(ui, ACTION_ROUND)},
        {"D", ui->driving.id != 0 ? "let go" : "drive", ui_is_allowed(ui, ACTION_DRIVE)},
        {"R", "rule", phase != PHASE_ANSWER && challenge_written_rule(&attempt_step(attempt)->challenge, 0) != NULL},
        {"E", "experiment", ui_is_allowed(ui, ACTION_EXPERIMENT)},
        {"h", "hint", phase < PHASE_WRITE && attempt_step(attempt)->hints.count > 0},
        {"!", "ask", ui->client != NULL && !client_has_hand_up(ui->client)},
        {"n", "next one", is_inspecting},
        {"x", "remove", is_inspecting && ui_is_allowed(ui, ACTION_REMOVE)},
        {"a", "again", is_trying},
        {"b", "back", attempt->record.step > 0},
        {"k", "skip", phase < PHASE_DONE},
        {"s", "hand in", !is_trying},
        {"q", "quit", true},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_inspector_keys(struct pane pane, const struct ui *ui)
{
    const struct key_hint hints[] = {
        pause_hint(ui),
        {".", "step", ui_is_allowed(ui, ACTION_STEP)},
        {"n", "next", true},
        {"D", "drive", ui_is_allowed(ui, ACTION_DRIVE)},
        {"A", "aim", true},
        {"d", "hunter", may_drop_hunter(ui)},
        {"x", "remove", ui_is_allowed(ui, ACTION_REMOVE)},
        {"esc", "close", true},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_driving_keys(struct pane pane, const struct ui *ui)
{
    bool is_game = challenge_is_driven(sandbox_challenge(ui->sandbox)) && ui->client == NULL;
    const struct key_hint hints[] = {
        {"arrows", "steer", true},
        {"1-9", "switch a rule", is_game && ui->layout.switches.height > 0},
        {"r", "new game", is_game},
        {"D", "let go", !is_game},
        pause_hint(ui),
        {"-", "rewind", !is_game && ui_is_allowed(ui, ACTION_REWIND)},
        {"q", "quit", true},
        {"z", "zoom", true},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_design_keys(struct pane pane, const struct ui *ui)
{
    bool is_for_class = ui->sandbox->seat->sends_entry;
    const struct key_hint hints[] = {
        {"arrows", "choose, change", true},
        {"r", "run a round", true},
        {"s", "send", is_for_class},
        {"esc", "wall", is_for_class},
        {"U", "best", !isnan(ui->game.best)},
        {"X", "save as", ui_is_allowed(ui, ACTION_WRITE_ENTRY)},
        {"q", "quit", !is_for_class},
        pause_hint(ui),
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_arena_keys(struct pane pane, const struct ui *ui)
{
    bool is_host = ui->server != NULL;
    bool is_large = ui->table.is_large;
    bool is_waiting = ui_standings(ui)->phase == ROUND_WAITING;
    const struct key_hint hints[] = {
        {"enter", is_waiting ? "start" : "next round", is_host},
        {"enter", "design your entry", !is_host},
        {"up/down", "choose", is_host && is_large},
        {"n", "rename", is_host && is_large},
        {"x", "remove", is_host && is_large},
        {"B", is_large ? "tank" : "table", true},
        {"F", "follow yours", !is_host && !is_large && game_own_species(ui) >= 0},
        pause_hint(ui),
        {"arrows", "move", !is_host && !is_large},
        {"z", "zoom", !is_large},
        {">", "faster", is_host},
        {"q", "quit", true},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}

static void draw_tank_keys(struct pane pane, const struct ui *ui)
{
    bool is_zoomed = ui->camera.zoom > 0;
    bool is_busy = is_zoomed || ui->graph.open || ui->side_count > 1 || ui->panel != PANEL_NONE;
    /* A graph that is there already leaves its key's room to the bench. */
    bool has_test_key = !is_busy && ui->layout.panels[PANEL_GRAPH].height > 0 &&
                        ui_is_allowed(ui, ACTION_EXPERIMENT);
    bool is_watcher = sandbox_actor(ui->sandbox) == ACTOR_GUEST;
    const struct key_hint hints[] = {
        pause_hint(ui),
        {"arrows", "move", is_watcher},
        {"z", "zoom", !ui->graph.is_large},
        {"Z", is_zoomed ? "out" : "whole wall", is_zoomed || ui->camera.only_tile},
        {"H J K L", "pan", is_zoomed && !is_watcher},
        {"F", ui->camera.following == FOLLOWING_GROUP ? "stay" : "follow", is_zoomed},
        {"m", "next graph", ui->graph.open},
        {"S", "save it", ui->graph.is_large && ui_is_allowed(ui, ACTION_WRITE_CHART)},
        {"G", ui->graph.is_large ? "tank" : "larger", ui->graph.open},
        {"tab", "next species", ui->panel == PANEL_SPECIES || ui->panel == PANEL_SETTINGS},
        {"t", "close twin", ui->side_count > 1},
        {"esc", "close", is_zoomed || ui->graph.open || ui->panel != PANEL_NONE},
        {"i", "inspect", ui_is_allowed(ui, ACTION_INSPECT)},
        {"g", "graph", !ui->graph.open && !has_test_key},
        {"E", "test", has_test_key},
        {"p", "presets", !is_busy && ui_is_allowed(ui, ACTION_OPEN)},
        {"l", "lessons", !is_busy && ui_is_allowed(ui, ACTION_LESSON)},
        {"q", "quit", true},
        {"R", "write a rule", ui_is_allowed(ui, ACTION_SET)},
        {"E", "experiment", ui_is_allowed(ui, ACTION_EXPERIMENT) && !has_test_key},
        {"?", "more", true}};
    key_hints_draw(pane, hints, COUNT_OF(hints));
}
/* clang-format on */

static void draw_job(struct pane pane, const struct job *job)
{
    static const char *const doings[] = {[JOB_STEP] = "Stepping",
                                         [JOB_REWIND] = "Rewinding",
                                         [JOB_REPLAY] = "Replaying",
                                         [JOB_ROUND] = "Running a round"};
    double share = 1 - (double)job->left / (double)job->total;
    int x = pane_text(pane, 1, 0, INK_BOLD, doings[job->kind]) + 1;
    status_draw_bar(pane_part(pane, x, 0, JOB_BAR_WIDTH, 1), share, INK_GOOD);
    x = pane_print(pane, x + JOB_BAR_WIDTH, 0, INK_PLAIN, " %2.0f%%  ", floor(100 * share));
    pane_text(pane, pane_text(pane, x, 0, INK_KEY, "esc"), 0, INK_PLAIN, " stops");
}

void key_line_draw(struct pane pane, const struct ui *ui)
{
    static const struct key_hint choosing[] = {
        {"up/down", "choose", true}, {"enter", "go", true}, {"esc", "close", true}};
    static const struct key_hint idle[] = {
        {"l", "lessons", true}, {"p", "presets", true}, {"q", "quit", true}};
    static const struct key_hint reading[] = {
        {"up/down", "scroll", true}, {"C", "opens this again", true}, {"enter", "go on", true}};
    if (ui->sandbox->job.kind != JOB_NONE) {
        draw_job(pane, &ui->sandbox->job);
    } else if (ui->comments.is_open) {
        key_hints_draw(pane, reading, COUNT_OF(reading));
    } else if (ui->prompt.kind != PROMPT_CLOSED) {
        prompt_draw(pane, &ui->prompt);
    } else if (ui->menu.title != NULL) {
        key_hints_draw(pane, choosing, COUNT_OF(choosing));
    } else if (ui->editor.is_open) {
        draw_editor_keys(pane, ui);
    } else if (ui->sandbox->seat->is_mirror) {
        draw_mirror_keys(pane, ui);
    } else if (ui->board.open) {
        draw_board_keys(pane, ui);
    } else if (ui->bench.page != BENCH_CLOSED) {
        draw_bench_keys(pane, ui);
    } else if (ui->sandbox->kind == SANDBOX_EMPTY) {
        key_hints_draw(pane, idle, COUNT_OF(idle));
    } else if (ui->pointer.state == POINTER_ON_ARROWS) {
        draw_pointer_keys(pane, ui);
    } else if (ui->sandbox->kind == SANDBOX_LESSON) {
        draw_lesson_keys(pane, ui);
    } else if (ui->panel == PANEL_INSPECTOR) {
        draw_inspector_keys(pane, ui);
    } else if (ui->sandbox->seat->shows_trial) {
        draw_trial_keys(pane, ui);
    } else if (ui->driving.id != 0) {
        draw_driving_keys(pane, ui);
    } else if (ui_standings(ui) != NULL) {
        draw_arena_keys(pane, ui);
    } else if (ui_is_allowed(ui, ACTION_ROUND) && ui->panel == PANEL_NONE && !ui->graph.open) {
        draw_design_keys(pane, ui);
    } else {
        draw_tank_keys(pane, ui);
    }
}
