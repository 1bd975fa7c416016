/* A guest's keys. */
#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "ui/commands.h"
#include "ui/visit.h"

static const char *const help[][2] = {
    {"[ ]", "move to the next tile; without the controls, arrows too"},
    {"z", "see the whole wall, or one tile again"},
    {"v", "both views, the side, or the top"},
    {"c", "the species: who is who; tab meets each one"},
    {"esc", "put your teacher's message away, or close what is open"},
    {"q", "leave the class"},
    {"", ""},
    {"While you have the controls", ""},
    {"1-9", "switch a rule on or off; 0 for the next nine"},
    {"up/down", "choose a setting"},
    {"left/right", "change it"},
    {"=", "type its value"},
    {"e", "every setting, in a list"},
    {"tab", "tune one species, or all"},
};

static struct tiles tiles_of(const struct visit *visit)
{
    return visit->sandbox->stages[STAGE_MAIN].snapshot.wall.tiles;
}

bool visit_watch(struct visit *visit, const char *tile, struct problem *problem)
{
    struct tiles tiles = tiles_of(visit);
    bool wants_all = words_match(tile, "all");
    if (!wants_all && tile_find(tiles, tile) < 0) {
        return FAIL(problem, "there is no tile '%.20s'; use all, or one from A1 to %s", tile,
                    tile_name(tiles, tiles_count(tiles) - 1).text);
    }
    guest_watch(&visit->guest, wants_all ? TILE_ALL : tile_find(tiles, tile));
    return true;
}

/* The change is made here too, so that the next key starts from it without waiting for the host. */
bool visit_change(struct visit *visit, const char *command, struct problem *problem)
{
    struct stage *stage = &visit->sandbox->stages[STAGE_MAIN];
    struct setup *setup = &stage->run->world->setup;
    const char *change = order_change(command);
    struct target target;
    const char *value = NULL;
    if (change == NULL || !visit->guest.notice.has_controls) {
        return FAIL(problem, "only your teacher can do that");
    }
    if (!change_split(setup, change, &target, &value, problem)) {
        return false;
    }
    if (target.row->start_only) {
        return FAIL(problem, "%s would restart the world; ask your teacher", target.row->name);
    }
    if (!change_apply(setup, change, &target, problem)) {
        return false;
    }
    for (int species = 0; species < setup->species_count; species++) {
        stage->snapshot.looks[species] = &setup->species[species].look;
    }
    link_queue_line(&visit->guest.link, MESSAGE_CHANGE, change, NULL);
    return true;
}

/* How many tiles on a key leads, or 0. */
static int stride_of(const struct visit *visit, int key)
{
    int brackets = (key == ']') - (key == '[');
    int across = (key == PRESS_RIGHT) - (key == PRESS_LEFT);
    int down = (key == PRESS_DOWN) - (key == PRESS_UP);
    return visit->guest.notice.has_controls ? brackets
                                            : brackets + across + down * tiles_of(visit).columns;
}

static void move(struct visit *visit, int stride)
{
    struct camera *camera = &visit->sandbox->camera;
    int count = tiles_count(tiles_of(visit));
    if (visit->guest.tile == TILE_ALL) {
        camera->tile = (camera->tile + stride + count) % count;
        camera->marked = true;
    } else {
        guest_watch(&visit->guest, (larger_int(visit->guest.tile, 0) + stride + count) % count);
    }
}

static bool is_one_of(int key, const char *keys)
{
    return key > 0 && key < PRESS_BACKSPACE && strchr(keys, key) != NULL;
}

static bool is_tuning_key(int key)
{
    return is_one_of(key, "0123456789=e\n") || (key >= PRESS_UP && key <= PRESS_PAGE_DOWN);
}

static void open_help(struct menu *menu)
{
    menu_open(menu, "Keys", true);
    for (int i = 0; i < COUNT_OF(help); i++) {
        menu_add(menu, help[i][0], help[i][1], "", "");
    }
}

static void press_in_world(struct visit *visit, int key)
{
    struct sandbox *sandbox = visit->sandbox;
    bool has_controls = visit->guest.notice.has_controls;
    bool is_tab = key == PRESS_TAB || key == PRESS_BACK_TAB;
    sandbox->message[0] = '\0';
    if (stride_of(visit, key) != 0) {
        move(visit, stride_of(visit, key));
    } else if (key == 'z') {
        sandbox->camera.marked = false;
        guest_watch(&visit->guest, visit->guest.tile == TILE_ALL ? sandbox->camera.tile : TILE_ALL);
    } else if (key == '?') {
        open_help(&sandbox->menu);
    } else if (key == PRESS_ESCAPE) {
        sandbox->panel = PANEL_NONE;
    } else if (is_tab && !has_controls) {
        sandbox_press(sandbox, key);
        sandbox->panel = PANEL_SPECIES;
        sandbox->message[0] = '\0';
    } else if (is_one_of(key, "cvq") || (has_controls && (is_tab || is_tuning_key(key)))) {
        sandbox_press(sandbox, key);
    } else {
        sandbox_tell(sandbox, has_controls
                                  ? "That key does nothing here. Press ? for the keys."
                                  : "Your teacher has the controls. Press ? for your keys.");
    }
}

/* The prompt is only for typing a value. Any other command would act on a world that is not here.
 */
static bool is_other_command(const struct prompt *prompt, int key)
{
    return prompt->kind != PROMPT_CLOSED && key == PRESS_ENTER &&
           !string_starts_with(text_string(&prompt->line), "set ");
}

void visit_press(struct visit *visit, int key)
{
    struct sandbox *sandbox = visit->sandbox;
    const struct notice *notice = &visit->guest.notice;
    bool is_typing = sandbox->prompt.kind != PROMPT_CLOSED || sandbox->menu.title != NULL;
    bool shows_note =
        notice->note.line != NULL && *notice->note.line != '\0' && !visit->note_is_read;
    if (key == PRESS_REDRAW) {
        return;
    }
    if (key == PRESS_ESCAPE && shows_note && !is_typing) {
        visit->note_is_read = true;
    } else if (!visit->shares_world && notice->paused) {
        visit->wants_quit = key == 'q' && sandbox->prompt.kind == PROMPT_CLOSED;
    } else if (visit->shares_world && is_other_command(&sandbox->prompt, key)) {
        sandbox_warn(sandbox, "A guest can only change settings. Write set KEY=VALUE.");
    } else if (visit->shares_world && !is_typing) {
        press_in_world(visit, key);
    } else {
        sandbox_press(sandbox, key);
        visit_follow_lesson(visit);
    }
    visit->wants_quit |= sandbox->wants_quit;
}
