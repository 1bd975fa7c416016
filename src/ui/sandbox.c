#include "ui/sandbox.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "ui/sitting.h"

/* Ticks may take this long before keys and drawing get their turn. */
#define LONGEST_WORK_SECONDS 0.1

#define MESSAGE_SECONDS 5

struct sandbox *sandbox_make(const struct seat *seat, struct run *run)
{
    struct sandbox *sandbox = NEW(struct sandbox, 1);
    sandbox->seat = seat;
    sandbox_replace_run(sandbox, run);
    return sandbox;
}

struct sandbox *sandbox_borrowing(struct run *run)
{
    struct sandbox *sandbox = NEW(struct sandbox, 1);
    sandbox->stages[STAGE_MAIN].run = run;
    sandbox->borrows_run = true;
    sandbox_reset_view(sandbox);
    return sandbox;
}

static void set_run_aside(struct sandbox *sandbox)
{
    run_free(sandbox->set_aside);
    sandbox->set_aside = sandbox_run(sandbox);
    sandbox->stages[sandbox->side].run = NULL;
    sandbox->is_tuned = false;
    /* The memory for rewinding belongs to the run on the screen. */
    run_drop_keyframes(sandbox->set_aside, sandbox->set_aside->first_tick > 0);
}

void sandbox_drop_run(struct sandbox *sandbox)
{
    if (sandbox->is_tuned) {
        set_run_aside(sandbox);
    }
    if (sandbox->sitting.study != NULL) {
        sitting_leave(sandbox);
    } else if (!sandbox->borrows_run) {
        run_free(sandbox->stages[STAGE_MAIN].run);
    }
    sandbox->stages[STAGE_MAIN].run = NULL;
    sandbox_close_twin(sandbox);
}

void sandbox_close_twin(struct sandbox *sandbox)
{
    run_free(sandbox->stages[STAGE_TWIN].run);
    sandbox->stages[STAGE_TWIN].run = NULL;
    sandbox->side = STAGE_MAIN;
}

void sandbox_free(struct sandbox *sandbox)
{
    if (sandbox == NULL) {
        return;
    }
    sandbox_drop_run(sandbox);
    run_free(sandbox->set_aside);
    for (int stage = 0; stage < STAGES; stage++) {
        snapshot_free(&sandbox->stages[stage].snapshot);
        animation_free(sandbox->stages[stage].animation);
    }
    tuner_free(&sandbox->tuner);
    graph_free(&sandbox->graph);
    menu_close(&sandbox->menu);
    prompt_free(&sandbox->prompt);
    free(sandbox->before_restart);
    free(sandbox);
}

void sandbox_reset_view(struct sandbox *sandbox)
{
    sandbox_close_twin(sandbox);
    for (int stage = 0; stage < STAGES; stage++) {
        if (sandbox->stages[stage].animation != NULL) {
            animation_free(sandbox->stages[stage].animation);
        }
        sandbox->stages[stage].animation = animation_make();
    }
    sandbox->camera = (struct camera){.views = sandbox->camera.views};
    sandbox->panel = PANEL_NONE;
    sandbox->overlay = OVERLAY_NONE;
    sandbox->inspected = 0;
    free(sandbox->before_restart);
    sandbox->before_restart = NULL;
    sandbox->news = (struct news){0};
    graph_free(&sandbox->graph);
    tuner_free(&sandbox->tuner);
    sandbox->tuner = (struct tuner){.species = EVERY_SPECIES};
    tuner_refresh(sandbox);
}

void sandbox_replace_run(struct sandbox *sandbox, struct run *run)
{
    sandbox_drop_run(sandbox);
    run->rewind_bytes = sandbox->seat->rewind_bytes;
    sandbox->stages[STAGE_MAIN].run = run;
    sandbox->speed = 0;
    sandbox_reset_view(sandbox);
    sandbox_tell(sandbox, "%s", run->scene.about);
}

struct run *sandbox_run(const struct sandbox *sandbox)
{
    return sandbox->stages[sandbox->side].run;
}

void sandbox_tick(struct sandbox *sandbox)
{
    struct run *run = sandbox->stages[STAGE_MAIN].run;
    int timeline_done = run->timeline_done;
    if (sandbox->sitting.study != NULL) {
        sitting_tick(sandbox);
    } else {
        run_step(run);
    }
    if (sandbox->stages[STAGE_TWIN].run != NULL) {
        run_step(sandbox->stages[STAGE_TWIN].run);
    }
    if (run->timeline_done > timeline_done && !sandbox_hides_rules(sandbox)) {
        sandbox_tell(sandbox, "The timeline has set %s",
                     run->scene.timeline[run->timeline_done - 1].change);
    }
    if (news_gather(&sandbox->news, run->world)) {
        sandbox_warn(sandbox, "%s", sandbox->news.text);
    }
    graph_record(sandbox);
}

void sandbox_age_message(struct sandbox *sandbox, double seconds)
{
    sandbox->message_seconds += seconds;
    if (sandbox->message_seconds > MESSAGE_SECONDS && !sandbox->message_is_warning) {
        sandbox->message[0] = '\0';
    }
}

bool sandbox_pass_time(struct sandbox *sandbox, double seconds)
{
    if (sandbox->paused) {
        return false;
    }
    double rate =
        ldexp(sandbox->stages[STAGE_MAIN].run->world->setup.wall.ticks_per_second, sandbox->speed);
    /* The slack keeps rounding from giving one frame no tick and the next one two. */
    sandbox->owed_ticks += seconds * rate;
    bool any = sandbox->owed_ticks > 1 - 1e-6;
    double until = clock_seconds() + LONGEST_WORK_SECONDS;
    while (sandbox->owed_ticks > 1 - 1e-6) {
        sandbox_tick(sandbox);
        /* A world too large for its speed runs slower. It never skips a tick. */
        sandbox->owed_ticks = clock_seconds() < until ? sandbox->owed_ticks - 1 : 0;
    }
    sandbox_age_message(sandbox, seconds);
    sitting_pass_time(sandbox, seconds);
    return any || sandbox->paused;
}

void sandbox_animate(struct sandbox *sandbox)
{
    for (struct stage *stage = sandbox->stages;
         stage < sandbox->stages + STAGES && stage->run != NULL; stage++) {
        snapshot_take(&stage->snapshot, stage->run->world);
        animation_advance(stage->animation, &stage->snapshot,
                          sandbox->panel == PANEL_INSPECTOR ? sandbox->inspected : 0);
    }
    graph_record(sandbox);
}

static void set_message(struct sandbox *sandbox, bool is_warning, const char *format,
                        va_list arguments) PRINTS(3, 0);

static void set_message(struct sandbox *sandbox, bool is_warning, const char *format,
                        va_list arguments)
{
    vsnprintf(sandbox->message, sizeof sandbox->message, format, arguments);
    /* Advice that suits the shell is no help in here. */
    char *advice = strstr(sandbox->message, "see shoal list");
    if (advice != NULL) {
        snprintf(advice, sizeof sandbox->message - (size_t)(advice - sandbox->message),
                 "Tab at the prompt lists the names");
    }
    sandbox->message_is_warning = is_warning;
    sandbox->message_seconds = 0;
}

void sandbox_tell(struct sandbox *sandbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(sandbox, false, format, arguments);
    va_end(arguments);
}

bool sandbox_warn(struct sandbox *sandbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(sandbox, true, format, arguments);
    va_end(arguments);
    return false;
}

bool sandbox_hides_rules(const struct sandbox *sandbox)
{
    return sandbox->sitting.study != NULL && study_step(sandbox->sitting.study)->hides_rules;
}
