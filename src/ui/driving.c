#include "ui/driving.h"

#include <inttypes.h>

#include "base/number.h"
#include "sandbox/game.h"
#include "sandbox/hosted_world.h"
#include "sim/driving.h"
#include "ui/camera_commands.h"
#include "ui/run_commands.h"

#define HURRY_SECONDS 10

static int view_of_arrows(const struct ui *ui)
{
    const struct wall_layout *wall = &ui->measures[ui->sandbox->side].wall;
    return wall->count > 0 && wall->places[wall->count - 1].aspect == ASPECT_TOP ? COURSE_FROM_TOP
                                                                                 : COURSE_FROM_SIDE;
}

static bool set_course(struct ui *ui, uint32_t id, int course)
{
    if (!ui_apply(ui, (struct action){ACTION_DRIVE, .number = id, .course = course})) {
        return false;
    }
    ui->driving.course = course;
    return true;
}

/* The camera goes home, and from there to the driven animal if there is one. */
static void take_up(struct ui *ui, uint32_t id)
{
    ui->driving.id = id;
    ui->driving.course = COURSE_OFF;
    camera_go_home(ui);
}

void driving_find_animal(struct ui *ui)
{
    struct run *run = sandbox_run(ui->sandbox);
    if (run == NULL || ui->driving.id != 0 || ui->sandbox->job.kind == JOB_REPLAY ||
        ui->sandbox->seat->shows_trial) {
        return;
    }
    const struct herd *herd = &run->world->herd;
    int wanted = setup_find_species(&run->world->setup, sandbox_challenge(ui->sandbox)->drive);
    /* On a host, an animal with a course may be a guest's. */
    bool takes_any = !ui->sandbox->is_hosting && herd->now[COLUMN_COURSE] != NULL;
    uint32_t found = 0;
    for (int i = herd->count - 1; (takes_any || wanted >= 0) && i >= 0; i--) {
        int slot = world_by_id(run->world)[i];
        if (takes_any && driving_course(herd, slot) != COURSE_OFF) {
            found = herd_id(herd, slot);
            break;
        }
        found = herd_species(herd, slot) == wanted ? herd_id(herd, slot) : found;
    }
    if (found != 0) {
        take_up(ui, found);
    }
}

static void follow_host(struct ui *ui)
{
    uint32_t offered = ui->sandbox->hosted->driven;
    if (offered == ui->driving.offered) {
        return;
    }
    if (offered != 0) {
        ui_tell(ui, ui->driving.offered != 0 ? "That one is gone. You have another, the @."
                                             : "You are the @. Steer with the arrows.");
    } else {
        ui_tell(ui, "You have no animal to drive now.");
    }
    ui->driving.offered = offered;
    take_up(ui, offered);
}

void driving_follow(struct ui *ui)
{
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        follow_host(ui);
    }
    struct run *run = sandbox_run(ui->sandbox);
    if (run == NULL || ui->driving.id == 0) {
        return;
    }
    int slot = world_find_slot(run->world, ui->driving.id);
    if (slot >= 0) {
        ui->driving.course = driving_course(&run->world->herd, slot);
        return;
    }
    ui->driving = (struct driving_view){0};
    driving_find_animal(ui);
    ui_warn(ui, "Your animal is gone. %s",
            ui->driving.id != 0 ? "You have another."
                                : "D takes another, and - goes back five seconds.");
}

/* The one nearest to the middle of the picture: of the game's or the tuner's species, or else a
 * hunter, if there is any. */
static uint32_t usual_animal(struct ui *ui)
{
    const struct snapshot *snapshot = ui_fresh_snapshot(ui);
    const struct setup *setup = sandbox_setup(ui->sandbox);
    int wanted = setup_find_species(setup, sandbox_challenge(ui->sandbox)->drive);
    wanted = wanted >= 0 ? wanted : ui->tuner.species;
    wanted = wanted >= 0 ? wanted : hunter_of(sandbox_run(ui->sandbox)->world, 0);
    vec3s center = ui->measures[ui->sandbox->side].wall.center;
    const struct animal_view *nearest = NULL;
    for (const struct animal_view *animal = snapshot->animals;
         animal < snapshot->animals + snapshot->animal_count; animal++) {
        bool is_wanted =
            wanted < 0 || animal->species == wanted || snapshot->populations[wanted] == 0;
        if (is_wanted && (nearest == NULL || vector_distance(animal->position, center) <
                                                 vector_distance(nearest->position, center))) {
            nearest = animal;
        }
    }
    return nearest != NULL ? nearest->id : 0;
}

static bool let_go(struct ui *ui)
{
    if (ui->driving.course != COURSE_OFF && !set_course(ui, ui->driving.id, COURSE_OFF)) {
        return false;
    }
    take_up(ui, 0);
    ui_tell(ui, "It follows its own rules again. D takes over.");
    return true;
}

/* 0, with a warning, if there is none. */
static uint32_t animal_to_drive(struct ui *ui, const char *typed)
{
    int64_t id = 0;
    if (*typed != '\0' &&
        !number_read_whole(typed + (*typed == '#'), 1, UINT32_MAX, &id, &(struct problem){0})) {
        return ui_warn(ui, "'%.40s' cannot be driven; write an animal's number, or off", typed);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        uint32_t own = ui->sandbox->hosted->driven;
        return id == 0 || id == own ? own
                                    : ui_warn(ui, "Your own animal is number %" PRIu32 ".", own);
    }
    if (id == 0) {
        id = chosen_animal(ui) != NULL ? chosen_animal(ui)->id : usual_animal(ui);
    }
    return id != 0 ? (uint32_t)id : ui_warn(ui, "There is no animal to drive.");
}

bool do_drive(struct ui *ui, const char *rest)
{
    if (words_match(rest, "off") || (*rest == '\0' && ui->driving.id != 0)) {
        return ui->driving.id != 0 ? let_go(ui) : ui_warn(ui, "You are not driving anything.");
    }
    uint32_t id = animal_to_drive(ui, rest);
    uint32_t before = ui->driving.course != COURSE_OFF ? ui->driving.id : 0;
    const struct animal_view *animal = snapshot_find(ui_fresh_snapshot(ui), id);
    int course =
        course_nearest(view_of_arrows(ui), animal != NULL ? animal->heading : vector(1, 0, 0));
    if (id == 0 || !set_course(ui, id, course)) {
        return false;
    }
    if (before != 0 && before != id) {
        set_course(ui, before, COURSE_OFF);
    }
    ui_open_panel(ui, PANEL_NONE);
    ui->pointer.state = POINTER_HIDDEN;
    take_up(ui, id);
    ui->driving.course = course;
    ui_tell(ui, "You are the @. An arrow holds until the next, and depth looks after itself.");
    return true;
}

static bool is_scored(const struct ui *ui)
{
    return ui->sandbox->game.scorer.count > 0 &&
           challenge_is_driven(sandbox_challenge(ui->sandbox));
}

bool do_steer(struct ui *ui, const char *rest)
{
    static const char *const arrows[] = {"right", "up", "left", "down", NULL};
    int arrow = words_find(arrows, rest);
    if (arrow < 0 || ui->driving.id == 0) {
        return ui_warn(ui, "Press D to drive an animal, and steer it with the arrows.");
    }
    /* A game waits at its start for the first arrow, which is taken as it is. */
    const struct run *run = sandbox_run(ui->sandbox);
    bool starts_game =
        run != NULL && run->world->tick == 0 && sandbox_challenge(ui->sandbox)->drive[0] != '\0';
    int course = course_after_arrow(starts_game ? COURSE_OFF : ui->driving.course,
                                    view_of_arrows(ui) + 2 * arrow);
    if (course != ui->driving.course && !set_course(ui, ui->driving.id, course)) {
        return false;
    }
    bool is_waiting = is_scored(ui) && ui->sandbox->paused && !ui->sandbox->game.has_ended;
    return !(starts_game || is_waiting) || ui_apply(ui, (struct action){.kind = ACTION_PAUSE});
}

bool driving_has_line(const struct ui *ui)
{
    return ui->driving.id != 0;
}

static void draw_game_line(struct pane pane, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    const struct world *world = ui->sandbox->own->world;
    double seconds =
        ceil((double)(challenge->lasts - world->tick) / world->setup.wall.ticks_per_second);
    double score = game_score(ui->sandbox, 0);
    int x = seconds > 0 ? pane_print(pane, 1, 0, seconds <= HURRY_SECONDS ? INK_WARNING : INK_BOLD,
                                     "%2.0f s left", seconds)
                        : pane_text(pane, 1, 0, INK_WARNING, "Time is up");
    x = pane_print(pane, x + 3, 0, INK_GOOD, "%s: %s", challenge_word(challenge, "score", "Score"),
                   isnan(score) ? "-" : number_significant(score, 3).text);
    if (!isnan(ui->game.best)) {
        x = pane_print(pane, x + 3, 0, INK_PLAIN, "Best: %s",
                       number_significant(ui->game.best, 3).text);
    }
    const char *next = world->tick == 0 ? "Press an arrow to start" : "Press r to play again";
    pane_text(pane, x + 3, 0, INK_KEY, world->tick == 0 || seconds <= 0 ? next : "");
}

void driving_draw_line(struct pane pane, const struct ui *ui)
{
    if (is_scored(ui)) {
        draw_game_line(pane, ui);
        return;
    }
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal = snapshot_find(snapshot, ui->driving.id);
    int x = pane_text(pane, 1, 0, INK_KEY, "arrows > ");
    x = pane_print(pane, x, 0, INK_BOLD, "%s #%" PRIu32,
                   animal != NULL ? look_label(snapshot->looks[animal->species]) : "",
                   ui->driving.id);
    if (ui->driving.course == COURSE_OFF) {
        pane_text(pane, x + 2, 0, INK_PLAIN, "follows its rules until you press one");
    } else {
        pane_print(pane, x + 2, 0, INK_PLAIN, "course: %s", course_names[ui->driving.course]);
    }
}
