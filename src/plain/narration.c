#include "plain/narration.h"

#include <inttypes.h>
#include <stdlib.h>

#include "plain/bench_words.h"
#include "plain/game_words.h"
#include "plain/graph_words.h"
#include "plain/instrument_words.h"
#include "plain/lesson_words.h"
#include "plain/rule_lines.h"
#include "plain/sentence.h"
#include "plain/setting_words.h"
#include "ui/comments_page.h"
#include "ui/guest_status.h"
#include "ui/inner_window.h"

static void write_title(struct lines *lines, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (attempt != NULL && !attempt->record.finished) {
        say(lines, "Step %d of %d: %s", attempt->record.step + 1, attempt->lesson->step_count,
            attempt->lesson->title);
    } else if (ui->sandbox->kind == SANDBOX_HOSTED) {
        say(lines,
            "You are in the world of %s: %s. It runs by itself, so type describe to hear how it "
            "stands.",
            ui->client->guest.host_name, sandbox_scene(ui->sandbox)->name);
    } else if (ui->sandbox->kind == SANDBOX_OWN) {
        say(lines, "This is %s, with seed %" PRId64 ".", sandbox_scene(ui->sandbox)->name,
            sandbox_setup(ui->sandbox)->world.seed);
    }
}

static void write_overlay(struct lines *lines, const struct ui *ui)
{
    if (ui->overlay != OVERLAY_NONE) {
        describe_overlay(lines, ui);
    }
}

static void write_graph(struct lines *lines, const struct ui *ui)
{
    if (ui->graph.open) {
        describe_graph(lines, ui);
    }
}

static void write_inspector(struct lines *lines, const struct ui *ui)
{
    if (ui->panel == PANEL_INSPECTOR) {
        describe_inspector(lines, ui);
    }
}

static void write_controls(struct lines *lines, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    enum phase phase = attempt != NULL ? attempt_phase(attempt) : PHASE_GOAL;
    if (phase >= PHASE_WATCH && phase <= PHASE_ROUND && sandbox_actor(ui->sandbox) != ACTOR_GUEST &&
        !ui->sandbox->seat->shows_trial) {
        describe_controls(lines, ui);
    }
}

static void write_menu(struct lines *lines, const struct ui *ui)
{
    const struct menu *menu = &ui->menu;
    if (menu->title == NULL) {
        return;
    }
    say(lines, "%s:", menu->title);
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        if (item->sentence != NULL) {
            say(lines, "%d. %s", i + 1, item->sentence);
        } else {
            say(lines, "%d. %s: %s", i + 1, item->label, item->text);
        }
    }
    say(lines, "Type a number to choose.");
}

static void write_question(struct lines *lines, const struct ui *ui)
{
    if (ui->prompt.kind == PROMPT_QUESTION) {
        say(lines, "%s Type yes or no.", text_string(&ui->prompt.question));
    }
}

enum telling {
    NEW_LINES,
    WHOLE_IF_CHANGED, /* but only once in a host's world, where it changes all the time */
    ONCE,             /* a change to it has its own answer */
};

static const struct {
    void (*write)(struct lines *lines, const struct ui *ui);
    enum telling telling;
    bool needs_world;
} topics[TOPICS] = {
    [TOPIC_TITLE] = {write_title, NEW_LINES, true},
    [TOPIC_OPENING] = {describe_step_opening, NEW_LINES, true},
    [TOPIC_OVERLAY] = {write_overlay, NEW_LINES, true},
    [TOPIC_GRAPH] = {write_graph, WHOLE_IF_CHANGED, true},
    [TOPIC_INSPECTOR] = {write_inspector, WHOLE_IF_CHANGED, true},
    [TOPIC_TASK] = {describe_step_task, NEW_LINES, true},
    [TOPIC_CONTROLS] = {write_controls, ONCE, true},
    [TOPIC_GAME] = {describe_game, NEW_LINES, true},
    [TOPIC_BENCH] = {describe_bench, NEW_LINES, true},
    [TOPIC_EDITOR] = {describe_editor, NEW_LINES, true},
    [TOPIC_NEXT_MOVE] = {describe_next_move, NEW_LINES, true},
    [TOPIC_MENU] = {write_menu, NEW_LINES, false},
    [TOPIC_QUESTION] = {write_question, NEW_LINES, false},
};

void narration_repeat(struct narration *narration, enum topic topic)
{
    lines_free(&narration->said[topic]);
}

void narration_repeat_all(struct narration *narration)
{
    for (enum topic topic = 0; topic < TOPICS; topic++) {
        narration_repeat(narration, topic);
    }
}

void narration_repeat_last(struct narration *narration, enum topic topic)
{
    struct lines *said = &narration->said[topic];
    lines_cut(said, said->count - 1);
}

void narration_free(struct narration *narration)
{
    narration_repeat_all(narration);
    lines_free(&narration->said_of_class);
    description_forget(&narration->memory);
}

struct ui *window_in_front(struct ui *ui)
{
    return inner_window_shown(ui) != NULL ? inner_window_shown(ui) : ui;
}

bool narration_is_behind(const struct narration *narration, struct ui *ui)
{
    const struct ui *window = window_in_front(ui);
    return narration->window != window || narration->view_resets != window->view_resets;
}

static bool differ(const struct lines *a, const struct lines *b)
{
    bool are_different = a->count != b->count;
    for (int i = 0; !are_different && i < a->count; i++) {
        are_different = !string_equal(a->items[i], b->items[i]);
    }
    return are_different;
}

static void tell_topics(struct lines *lines, struct narration *narration, enum topic first,
                        enum topic end)
{
    const struct ui *window = narration->window;
    bool is_hosted = window->sandbox->kind == SANDBOX_HOSTED;
    for (enum topic topic = first; topic < end; topic++) {
        enum telling telling = topics[topic].telling;
        bool is_told_once = telling == ONCE || (telling == WHOLE_IF_CHANGED && is_hosted);
        if (is_told_once && narration->said[topic].count > 0) {
            continue;
        }
        struct lines now = {0};
        if (window->side_count > 0 || !topics[topic].needs_world) {
            topics[topic].write(&now, window);
        }
        if (telling == WHOLE_IF_CHANGED && differ(&narration->said[topic], &now)) {
            narration_repeat(narration, topic);
        }
        say_new(lines, &narration->said[topic], now);
    }
}

void narrate_message(struct lines *lines, struct ui *window)
{
    say_prose(lines, window->message.text);
    window->message.text[0] = '\0';
}

static void say_comments(struct lines *lines, struct ui *ui)
{
    struct table table = comments_table(&ui->client->assessments);
    say(lines, "Your teacher has marked your writing.");
    for (int i = 0; i < table.count; i++) {
        say_prose(lines, table.rows[i].items[COMMENT_QUESTION]);
        say_prose(lines, table.rows[i].items[COMMENT_ANSWER]);
        say(lines, "Your teacher: %s", table.rows[i].items[COMMENT_MARK]);
    }
    table_free(&table);
    ui->comments.is_open = false;
}

static struct lines class_lines(const struct ui *ui)
{
    const struct client *client = ui->client;
    struct banner banners[MOST_BANNERS];
    int count = guest_list_banners(client, banners);
    struct lines lines = {0};
    if (client->guest.is_in) {
        say(&lines, "You are in the class of %s, as %s.", client->guest.host_name,
            client->seat.student.name);
    }
    for (int i = 0; i < count; i++) {
        lines_add(&lines, banners[i].words);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED && client->guest.notice.paused) {
        say(&lines, "%s has paused the world.", client->guest.host_name);
    }
    if (ui_standings(ui) != NULL) {
        describe_class_round(&lines, ui);
    }
    return lines;
}

/* A teacher who sends the same words again wants them heard again. */
static void forget_if_sent_again(struct narration *narration, const struct numbered_line *note,
                                 uint32_t *last_number)
{
    struct lines *said = &narration->said_of_class;
    bool is_new = note->number != *last_number && note->line != NULL && note->line[0] != '\0';
    for (int i = said->count - 1; is_new && i >= 0; i--) {
        if (string_ends_with(said->items[i], note->line)) {
            lines_remove(said, said->items[i]);
        }
    }
    *last_number = note->number;
}

void narrate_class(struct lines *lines, struct narration *narration, struct ui *ui)
{
    if (ui->client != NULL) {
        const struct guest *guest = &ui->client->guest;
        forget_if_sent_again(narration, &guest->notice.note, &narration->note_number);
        forget_if_sent_again(narration, &guest->notice.own_note, &narration->own_note_number);
        say_new(lines, &narration->said_of_class, class_lines(ui));
        if (narration->was_paused && !guest->notice.paused && guest->is_in) {
            say(lines, "%s lets the class go on.", guest->host_name);
        }
        narration->was_paused = guest->notice.paused;
    }
    if (ui->comments.is_open) {
        say_comments(lines, ui);
    }
    narrate_message(lines, ui);
    narrate_message(lines, window_in_front(ui));
}

/* A new step may go on in the same world, and then it is compared with how it was. */
static void start_afresh(struct narration *narration, const struct ui *window)
{
    narration_repeat_all(narration);
    if (narration->window != window || narration->openings != window->sandbox->openings) {
        description_forget(&narration->memory);
    }
    narration->window = window;
    narration->view_resets = window->view_resets;
    narration->openings = window->sandbox->openings;
}

void narrate(struct lines *lines, struct narration *narration, struct ui *ui)
{
    struct ui *window = window_in_front(ui);
    bool is_new = narration_is_behind(narration, ui);
    if (is_new) {
        start_afresh(narration, window);
    }
    tell_topics(lines, narration, TOPIC_TITLE, TOPIC_OPENING);
    narrate_class(lines, narration, ui);
    tell_topics(lines, narration, TOPIC_OPENING, TOPIC_OVERLAY);
    const struct attempt *attempt = sandbox_attempt(window->sandbox);
    bool is_over = attempt != NULL && attempt->record.finished && is_new;
    if (narration->owes_description ||
        description_is_outdated(&narration->memory, window, is_new)) {
        struct lines unheard = {0};
        describe_tank(is_over ? &unheard : lines, &narration->memory, window);
        lines_free(&unheard);
        narration->owes_description = false;
    }
    if (window->panel == PANEL_SPECIES) {
        describe_catalog(lines, window);
        ui_open_panel(window, PANEL_NONE);
    }
    tell_topics(lines, narration, TOPIC_OVERLAY, TOPICS);
}
