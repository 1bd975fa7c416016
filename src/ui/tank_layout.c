#include "ui/tank_layout.h"

#define CELLS_FOR_TWO_VIEWS 1500 /* in each twin's wall */

struct camera tank_camera(const struct ui *ui, struct pane wall)
{
    struct camera camera = ui->camera;
    if (ui->side_count > 1 && wall.width * wall.height < CELLS_FOR_TWO_VIEWS &&
        camera.views == VIEWS_AUTO && ui->sandbox->snapshots[SIDE_MAIN].wall.views == VIEWS_AUTO) {
        camera.views = VIEWS_SIDE;
    }
    return camera;
}

static struct tank_layout measure(const struct ui *ui, struct pane first, struct pane second)
{
    struct tank_layout tank = {.walls = {first, second}};
    for (int side = 0; side < ui->side_count; side++) {
        struct pane pane = tank.walls[side];
        struct camera camera = tank_camera(ui, pane);
        camera.zoom = 0;
        struct wall_layout wall =
            wall_layout_choose(pane.width, pane.height, &ui->sandbox->snapshots[side], &camera);
        tank.cells += wall_layout_cells(&wall);
        tank.fit = wall.fit;
    }
    return tank;
}

/* Twins share the border between them. */
struct tank_layout tank_layout(const struct ui *ui, struct pane pane)
{
    if (ui->side_count < SIDES) {
        return measure(ui, pane, (struct pane){0});
    }
    int width = (pane.width + 1) / 2;
    int height = (pane.height + 1) / 2;
    struct tank_layout beside = measure(ui, pane_part(pane, 0, 0, width, pane.height),
                                        pane_part(pane, width - 1, 0, pane.width, pane.height));
    struct tank_layout stacked = measure(ui, pane_part(pane, 0, 0, pane.width, height),
                                         pane_part(pane, 0, height - 1, pane.width, pane.height));
    return beside.fit >= stacked.fit ? beside : stacked;
}
