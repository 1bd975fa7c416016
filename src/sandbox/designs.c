#include "sandbox/designs.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "lesson/score_line.h"
#include "play/controls.h"
#include "play/entry.h"
#include "play/limits.h"
#include "sandbox/apply.h"
#include "sandbox/game.h"
#include "scene/change.h"

/* False if it is refused. A value that is so already needs no change. */
static bool make_change(struct sandbox *sandbox, const char *change, bool *has_changed,
                        struct problem *problem)
{
    struct action action;
    if (!action_read_change(sandbox_setup(sandbox), change, &action, problem)) {
        return false;
    }
    char *now = change_spell(sandbox_setup(sandbox), &action.target);
    bool is_needed =
        !string_equal(now, change) || target_is_mixed(sandbox_setup(sandbox), &action.target);
    free(now);
    action.joins = *has_changed;
    if (is_needed && !sandbox_apply(sandbox, ACTOR_OWNER, &action, problem)) {
        return false;
    }
    *has_changed |= is_needed;
    return true;
}

/* Each change has to keep within the budget, so one that spends may have to wait for one that
 * saves. False if some change was never allowed; the others are made all the same. */
static bool take_design(struct sandbox *sandbox, const struct lines *changes,
                        struct problem *problem)
{
    bool *is_made = NEW(bool, changes->count);
    bool has_changed = false;
    int made = 0;
    for (int made_before = -1; made > made_before && made < changes->count;) {
        made_before = made;
        for (int i = 0; i < changes->count; i++) {
            if (!is_made[i] && make_change(sandbox, changes->items[i], &has_changed, problem)) {
                is_made[i] = true;
                made++;
            }
        }
    }
    free(is_made);
    return made == changes->count;
}

static void take_recorded_design(struct sandbox *sandbox)
{
    struct problem problem;
    bool is_whole = take_design(sandbox, &sandbox->game.record.design, &problem);
    run_restart(sandbox->own);
    sandbox_announce(sandbox, SANDBOX_CHANGED);
    sandbox->is_tuned = false;
    sandbox->is_unsaved = false;
    if (!is_whole) {
        sandbox_say(sandbox, SANDBOX_WARNING,
                    "A part of your last design does not fit this game now: %s", problem.text);
    }
}

void designs_recall(struct sandbox *sandbox)
{
    struct game *game = &sandbox->game;
    if (game->usual.species_count == 0 || !challenge_has_rounds(sandbox_challenge(sandbox))) {
        return;
    }
    if (game->record.design.count > 0) {
        take_recorded_design(sandbox);
    }
    lines_free(&game->record.design);
    game->record.design = game_design(sandbox);
    game->has_recalled = true;
}

static bool take_best(struct sandbox *sandbox, struct problem *problem)
{
    if (game_best(sandbox) == NULL) {
        return FAIL(problem, "You have no best design yet. Press r to run a round.");
    }
    struct lines design = score_line_design(game_best(sandbox));
    text_free(&sandbox->game.readings);
    sandbox_say(sandbox, SANDBOX_NOTE, "This is your best design again. u takes that back.");
    bool is_whole = take_design(sandbox, &design, problem);
    lines_free(&design);
    return is_whole;
}

/* The entrant as the game gives it, before the student has changed anything. */
static const struct setup *usual_setup(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_LESSON ? sandbox_locks(sandbox).start : &sandbox->game.usual;
}

bool designs_take_entry(struct sandbox *sandbox, const char *file, const struct text *bytes,
                        struct problem *problem)
{
    struct scene arena = *sandbox_scene(sandbox);
    struct arena_entry entry;
    arena.setup = *usual_setup(sandbox);
    arena.challenge = *sandbox_challenge(sandbox);
    bool good = entry_read(&entry, &arena, file, bytes, problem);
    if (good) {
        struct lines design = controls_spell_with_looks(&arena.challenge, &entry.setup);
        good = take_design(sandbox, &design, problem);
        lines_free(&design);
    }
    entry_free(&entry);
    return good;
}

static bool open_entry(struct sandbox *sandbox, const char *path, struct problem *problem)
{
    struct text bytes = {0};
    bool good = file_read(path, ENTRY_LIMIT, &bytes, problem) &&
                designs_take_entry(sandbox, path, &bytes, problem);
    if (good) {
        sandbox_say(sandbox, SANDBOX_NOTE, "This is the design in %s. u takes that back.", path);
    } else {
        problem_prefix(problem, path);
    }
    text_free(&bytes);
    return good;
}

bool designs_spell_entry(const struct sandbox *sandbox, struct text *text, struct problem *problem)
{
    struct scene scene;
    game_scene(sandbox, &scene);
    struct arena_entry entry = entry_of_scene(&scene);
    bool is_allowed = challenge_allows_setup(&scene.challenge, &scene.setup, problem);
    entry_write(&entry, &scene.challenge, usual_setup(sandbox), text);
    entry_free(&entry);
    scene_free(&scene);
    return is_allowed;
}

static bool write_entry(struct sandbox *sandbox, const struct action *action, const char *path,
                        struct problem *problem)
{
    struct text text = {0};
    bool good = designs_spell_entry(sandbox, &text, problem) &&
                file_may_replace(path, action->is_confirmed, problem) &&
                file_write(path, &text, problem);
    if (good) {
        sandbox_say(sandbox, SANDBOX_NOTE, "Written as %s, for shoal tournament or for :entry open",
                    path);
    }
    text_free(&text);
    return good;
}

static bool send_entry(struct sandbox *sandbox, struct problem *problem)
{
    struct text text = {0};
    bool good = designs_spell_entry(sandbox, &text, problem);
    if (good) {
        string_replace(&sandbox->game.unsent_entry, text_string(&text));

        game_keep_record(sandbox);
    }
    text_free(&text);
    return good;
}

bool designs_perform(struct sandbox *sandbox, const struct action *action, struct problem *problem)
{
    if (action->kind == ACTION_BEST_DESIGN) {
        return take_best(sandbox, problem);
    }
    if (action->kind == ACTION_SEND_ENTRY) {
        return send_entry(sandbox, problem);
    }
    char *path = string_print("%s%s", action->text, name_is_file(action->text) ? "" : ENTRY_ENDING);
    bool good = action->kind == ACTION_OPEN_ENTRY ? open_entry(sandbox, path, problem)
                                                  : write_entry(sandbox, action, path, problem);
    free(path);
    return good;
}
