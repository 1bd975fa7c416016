#include "ui/game_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "ui/inner_window.h"

int game_own_species(const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    if (ui->client == NULL || ui_standings(ui) == NULL) {
        return challenge_entrant(sandbox_challenge(ui->sandbox), setup);
    }
    const struct standing *own = standings_find(ui_standings(ui), ui->client->guest.user);
    return own != NULL && own->species < setup->species_count ? own->species : -1;
}

static const struct look *entrant_look(struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    int entrant = challenge_entrant(sandbox_challenge(ui->sandbox), setup);
    if (entrant < 0) {
        ui_warn(ui, "There is no species to design here. The preset `arena` has one.");
    }
    return entrant >= 0 ? &setup->species[entrant].look : NULL;
}

static bool set_look(struct ui *ui, const char *key, const char *value, bool joins)
{
    struct action action = {ACTION_SET, .text = value, .joins = joins};
    challenge_find(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), key, &action.target,
                   &(struct problem){0});
    return ui_apply(ui, action);
}

bool do_name(struct ui *ui, const char *rest)
{
    if (entrant_look(ui) == NULL) {
        return false;
    }
    if (*rest == '\0') {
        prompt_open(&ui->prompt, PROMPT_COMMAND, "name ");
        ui_tell(ui, "Type a name for your species, and press Enter.");
        return true;
    }
    return set_look(ui, "label", rest, false);
}

bool do_sprite(struct ui *ui, const char *rest)
{
    if (entrant_look(ui) == NULL) {
        return false;
    }
    if (*rest == '\0') {
        prompt_open(&ui->prompt, PROMPT_COMMAND, "sprite ");
        ui_tell(ui, "Type a fish that faces right, such as ><(o> and press Enter.");
        return true;
    }
    char *quoted = *rest == '"' ? string_copy(rest) : string_print("\"%s\"", rest);
    bool done = set_look(ui, "sprite", quoted, false);
    free(quoted);
    /* The entrant's large picture would be drawn in the new one's place. */
    if (done && !string_equal(entrant_look(ui)->large_sprite, "none")) {
        set_look(ui, "large_sprite", "none", true);
    }
    return done;
}

bool do_entry(struct ui *ui, const char *rest)
{
    if (*rest == '\0') {
        char *name = file_safe_name(look_label(entrant_look(ui)));
        char *line = string_print("entry %s" ENTRY_ENDING, name);
        prompt_open(&ui->prompt, PROMPT_COMMAND, line);
        ui_tell(ui, "Enter writes your design to this file. :entry open FILE reads one.");
        free(line);
        free(name);
        return true;
    }
    bool opens = string_starts_with(rest, "open ");
    char *file = words_prose(opens ? rest + strlen("open ") : rest);
    bool done =
        ui_apply(ui, (struct action){opens ? ACTION_OPEN_ENTRY : ACTION_WRITE_ENTRY, .text = file});
    free(file);
    return done;
}

bool do_design(struct ui *ui, const char *rest)
{
    (void)rest;
    if (ui->client == NULL || ui_standings(ui) == NULL) {
        return ui_warn(
            ui, "That is for a class in an arena. To design alone, open the preset `arena`.");
    }
    return inner_window_design(ui);
}
