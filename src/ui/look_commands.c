#include "ui/look_commands.h"

#include "sim/paint.h"
#include "sim/world_settings.h"

bool do_views(struct ui *ui, const char *rest)
{
    const struct wall_layout *wall = &ui->measures[ui->sandbox->side].wall;
    int views = words_find(views_names, rest);
    struct problem problem;
    if (setup_is_flat(sandbox_setup(ui->sandbox))) {
        return ui_warn(ui, "This world is flat, so it has only one view.");
    }
    if (*rest == '\0') {
        /* It goes on from what is on the screen, so that each press changes the picture. */
        int shown = wall->count != 1
                        ? VIEWS_BOTH
                        : (wall->places[0].aspect == ASPECT_SIDE ? VIEWS_SIDE : VIEWS_TOP);
        views = (ui->camera.views != VIEWS_AUTO ? (int)ui->camera.views : shown) % VIEWS_TOP + 1;
    } else if (views < 0) {
        problem_set_not_listed(&problem, "view", rest, views_names);
        return ui_refuse(ui, &problem);
    }
    ui->camera.views = (enum views)views;
    return true;
}

bool do_full(struct ui *ui, const char *rest)
{
    return command_read_switch(ui, rest, &ui->is_full);
}

bool do_paint(struct ui *ui, const char *rest)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    char name[WORD_ROOM];
    struct problem problem;
    snprintf(name, sizeof name, "%s", rest);
    if (*rest == '\0') {
        paint_step(setup, ui_paint(ui), 1, name);
    } else if (!paint_find(setup, rest, &(struct paint){0}, &problem)) {
        return ui_refuse(ui, &problem);
    }
    snprintf(ui->looks.paint, sizeof ui->looks.paint, "%s", name);
    snprintf(ui->looks.scene_paint, sizeof ui->looks.scene_paint, "%s", setup->wall.paint);
    ui_tell(ui, "%s %s. P goes on to the next.", ui->has_color ? "Color shows" : "The glyphs show",
            name);
    return true;
}

bool do_wakes(struct ui *ui, const char *rest)
{
    bool wakes = ui_has_wakes(ui);
    if (!command_read_switch(ui, rest, &wakes)) {
        return false;
    }
    ui->looks.wakes = wakes;
    ui->looks.scene_wakes = sandbox_setup(ui->sandbox)->wall.wakes;
    ui_tell(ui, "Wakes are %s.", wakes ? "on: a stroke behind each head shows its way" : "off");
    return true;
}
