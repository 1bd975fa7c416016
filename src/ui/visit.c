#include "ui/visit.h"

#include "base/clock.h"
#include "base/memory.h"
#include "net/frame.h"
#include "run/source.h"
#include "scene/scene_read.h"
#include "ui/commands.h"
#include "ui/sitting.h"

/* A guest tells the time by the ticks, but after a leap a message still has to be read. */
#define LONGEST_FRAME_SECONDS 0.1

struct visit *visit_make(struct invitation invitation, struct seat seat)
{
    struct visit *visit = NEW(struct visit, 1);
    visit->guest = guest_make(invitation);
    satchel_begin(&visit->satchel, &visit->guest);
    visit->seat = seat;
    visit->seat.files = &visit->satchel.course.files;
    visit->seat.desk = &visit->satchel.desk;
    visit->shown_tile = TILE_EMPTIEST;
    return visit;
}

void visit_free(struct visit *visit)
{
    sandbox_free(visit->sandbox);
    satchel_send(&visit->satchel);
    guest_free(&visit->guest);
    satchel_free(&visit->satchel);
    free(visit);
}

bool visit_has_begun(const struct visit *visit)
{
    return visit->sandbox != NULL && (!visit->shares_world || visit->shown_tile != TILE_EMPTIEST);
}

bool visit_is_moving(const struct visit *visit)
{
    return !visit->shares_world && !visit->sandbox->paused && !visit->guest.notice.paused;
}

struct waiting visit_waiting(struct visit *visit)
{
    struct waiting waiting = guest_waiting(&visit->guest);
    waiting.until = fmin(waiting.until, satchel_next_send(&visit->satchel));
    return waiting;
}

static void begin_sandbox(struct visit *visit, struct run *run, bool shares_world)
{
    sandbox_free(visit->sandbox);
    visit->sandbox = sandbox_make(&visit->seat, run);
    visit->sandbox->visit = shares_world ? visit : NULL;
    visit->sandbox->message[0] = '\0';
    visit->shares_world = shares_world;
}

static bool is_same_cast(const struct scene *a, const struct scene *b)
{
    return string_equal(a->name, b->name) && a->setup.species_count == b->setup.species_count &&
           a->setup.rock_count == b->setup.rock_count;
}

/* A change of settings keeps the rocks that are baked, the animations and the tuner's place. */
static void show_scene(struct visit *visit, const struct scene *scene)
{
    struct run *run = visit->shares_world ? sandbox_run(visit->sandbox) : NULL;
    if (run != NULL && is_same_cast(&run->scene, scene)) {
        setup_free(&run->world->setup);
        setup_copy(&run->world->setup, &scene->setup);
        world_settle(run->world);
        tuner_refresh(visit->sandbox);
    } else {
        run = NEW(struct run, 1);
        scene_copy(&run->scene, scene);
        run->world = world_make_empty(&scene->setup, visit->seat.run_options);
        begin_sandbox(visit, run, true);
    }
    snapshot_take(&visit->sandbox->stages[STAGE_MAIN].snapshot, run->world);
    visit->shown_tile = TILE_EMPTIEST;
}

static void hear_scene(struct visit *visit, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text preset = wire_take_text(message);
    struct scene scene;
    struct report report = {0};
    message->bad |= !scene_read_text(&scene, name, &preset, &report);
    if (!message->bad) {
        show_scene(visit, &scene);
    }
    scene_free(&scene);
    report_free(&report);
    text_free(&preset);
    free(name);
}

static void hear_census(struct visit *visit, struct message *message)
{
    struct stage *stage = &visit->sandbox->stages[STAGE_MAIN];
    census_read(&stage->snapshot, message);
    for (int species = 0; species < stage->snapshot.species_count; species++) {
        stage->run->world->populations[species] = stage->snapshot.populations[species];
    }
}

static void hear_frame(struct visit *visit, struct message *message)
{
    struct snapshot *snapshot = &visit->sandbox->stages[STAGE_MAIN].snapshot;
    struct camera *camera = &visit->sandbox->camera;
    struct guest *guest = &visit->guest;
    int64_t tick_before = snapshot->tick;
    visit->shown_tile = frame_read(snapshot, message);
    sandbox_age_message(visit->sandbox, fmin(fabs((double)(snapshot->tick - tick_before)) /
                                                 snapshot->wall.ticks_per_second,
                                             LONGEST_FRAME_SECONDS));
    /* The host has chosen for us, so that is the tile to ask for after a break. */
    if (guest->tile == TILE_EMPTIEST || guest->tile >= tiles_count(snapshot->wall.tiles)) {
        guest->tile = visit->shown_tile;
    }
    camera->zoomed = visit->shown_tile != TILE_ALL;
    camera->tile = camera->zoomed
                       ? visit->shown_tile
                       : smaller_int(camera->tile, tiles_count(snapshot->wall.tiles) - 1);
}

static void begin_course(struct visit *visit)
{
    struct source source;
    struct report report = {0};
    struct problem problem;
    source_open(&source, visit->seat.files, LESSON_BACKDROP, &report);
    begin_sandbox(visit, source_start(&source, visit->seat.run_options), false);
    source_free(&source);
    if (visit->satchel.course.lesson_count > 1) {
        menu_open_lessons(visit->sandbox);
    } else if (!sitting_open(visit->sandbox, visit->seat.course[0], &report)) {
        report_first(&report, &problem);
        sandbox_warn(visit->sandbox, "%s", problem.text);
    }
    report_free(&report);
}

void visit_follow_lesson(struct visit *visit)
{
    const struct study *study = visit->sandbox->sitting.study;
    if (study != NULL && visit->sandbox->prompt.kind != PROMPT_SENTENCE &&
        satchel_has_replaced(&visit->satchel, study->lesson)) {
        char *file = string_copy(study->lesson->file);
        do_lesson(visit->sandbox, file);
        free(file);
    }
}

/* After a break, a lesson that the class still has unchanged goes on undisturbed. */
static void hear_course(struct visit *visit, struct message *message)
{
    message->bad |= visit->satchel.arriving.lesson_count == 0;
    if (message->bad) {
        return;
    }
    satchel_open_course(&visit->satchel, visit->seat.run_options);
    visit->seat.course = (const char *const *)visit->satchel.course.lessons;
    const struct study *study = visit->sandbox != NULL ? visit->sandbox->sitting.study : NULL;
    if (study == NULL || !satchel_offers(&visit->satchel, study->lesson->file)) {
        begin_course(visit);
    }
    visit_follow_lesson(visit);
}

static void hear_welcome(struct visit *visit)
{
    const char *user = visit->guest.user;
    const char *name = visit->guest.invitation.name;
    visit->seat.student = (struct student){user, *name != '\0' ? name : user, seed_of_user(user)};
    visit->note_number = 0;
    visit->warning_number = 0;
    satchel_expect_course(&visit->satchel);
}

void visit_hear(void *context, struct message *message)
{
    struct visit *visit = context;
    if (message->kind == MESSAGE_WELCOME) {
        hear_welcome(visit);
    } else if (message->kind == MESSAGE_SCENE) {
        hear_scene(visit, message);
    } else if (message->kind == MESSAGE_CENSUS && visit->shares_world) {
        hear_census(visit, message);
    } else if (message->kind == MESSAGE_FRAME && visit->shares_world) {
        hear_frame(visit, message);
    } else if (message->kind == MESSAGE_FILE) {
        satchel_take_paper(&visit->satchel, message);
    } else if (message->kind == MESSAGE_LESSON) {
        satchel_take_lesson(&visit->satchel, message);
    } else if (message->kind == MESSAGE_COURSE) {
        hear_course(visit, message);
    } else if (message->kind != MESSAGE_NOTICE) {
        message->bad = true;
    }
}

static void follow_notice(struct visit *visit)
{
    const struct notice *notice = &visit->guest.notice;
    struct sandbox *sandbox = visit->sandbox;
    visit->note_is_read &= notice->note.number == visit->note_number;
    visit->note_number = notice->note.number;
    if (notice->has_controls && !visit->had_controls) {
        sandbox_tell(sandbox, "You have the controls. Your changes are for the whole class.");
    } else if (!notice->has_controls && visit->had_controls) {
        prompt_open(&sandbox->prompt, PROMPT_CLOSED, "");
        sandbox->panel = PANEL_NONE;
        sandbox_tell(sandbox, "%s",
                     visit->guest.is_in ? "Your teacher has the controls again." : "");
    }
    visit->had_controls = notice->has_controls;
    if (notice->warning.number > visit->warning_number) {
        sandbox_warn(sandbox, "%s", notice->warning.line);
    }
    visit->warning_number = notice->warning.number;
}

bool visit_serve(struct visit *visit)
{
    bool has_news = guest_listen(&visit->guest, visit_hear, visit);
    if (has_news && visit->sandbox != NULL) {
        follow_notice(visit);
    }
    if (clock_seconds() >= satchel_next_send(&visit->satchel)) {
        satchel_send(&visit->satchel);
    }
    return has_news && (visit_has_begun(visit) || !visit->guest.is_in);
}
