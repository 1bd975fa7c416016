#include "sandbox/mirror.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "scene/change.h"

/* The host has a class to serve between two slices. */
#define SLICE_SECONDS 0.03

static bool is_later_state(const struct sandbox *sandbox, const char *lesson_file,
                           const struct attempt_record *record)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    return attempt != NULL && string_equal(attempt->lesson->file, lesson_file) &&
           attempt->record.seed == record->seed &&
           attempt->record.student_number ==
               (lesson_assigns(attempt->lesson) ? record->student_number : 0) &&
           journal_starts_with(&record->journal, &sandbox->session->replay.journal);
}

static bool begin(struct sandbox *sandbox, const char *lesson_file,
                  const struct attempt_record *record)
{
    struct lesson_session *session = NEW(struct lesson_session, 1);
    struct report report = {0};
    bool good = lesson_load(&session->lesson, sandbox->seat->files, lesson_file, &report);
    report_free(&report);
    sandbox_close(sandbox);
    if (!good) {
        lesson_free(&session->lesson);
        free(session);
        return false;
    }
    session->attempt = attempt_begin(&session->lesson, record->seed, record->student_number,
                                     sandbox->seat->run_options);
    sandbox->kind = SANDBOX_LESSON;
    sandbox->session = session;
    sandbox_announce(sandbox, SANDBOX_OPENED);
    sandbox_announce(sandbox, SANDBOX_STEP);
    return true;
}

void mirror_show(struct sandbox *sandbox, const char *lesson_file,
                 const struct attempt_record *record)
{
    if (is_later_state(sandbox, lesson_file, record) || begin(sandbox, lesson_file, record)) {
        replay_extend(&sandbox->session->replay, journal_copy(&record->journal));
    }
}

int64_t mirror_moves_left(const struct sandbox *sandbox)
{
    bool has_moves = sandbox->seat->is_mirror && sandbox->kind == SANDBOX_LESSON &&
                     !sandbox->session->replay.is_cut_short;
    return has_moves ? replay_left(&sandbox->session->replay) : 0;
}

static enum sandbox_event event_of(enum move_kind kind)
{
    if (kind == MOVE_RUN) {
        return SANDBOX_TICKED;
    }
    if (kind == MOVE_DO || kind == MOVE_ALSO) {
        return SANDBOX_CHANGED;
    }
    return kind >= MOVE_NEXT ? SANDBOX_STEP : SANDBOX_PHASE;
}

void mirror_advance(struct sandbox *sandbox)
{
    struct replay *replay = &sandbox->session->replay;
    struct attempt *attempt = sandbox->session->attempt;
    double until = sandbox->seat->clock->seconds() + SLICE_SECONDS;
    while (replay->next < replay->journal.count && !replay->is_cut_short &&
           sandbox->seat->clock->seconds() < until) {
        enum sandbox_event event = event_of(replay->journal.moves[replay->next].kind);
        enum phase before = attempt_phase(attempt);
        replay_advance(replay, attempt);
        sandbox_announce(sandbox, event);
        if (event == SANDBOX_TICKED && attempt_phase(attempt) != before) {
            sandbox_announce(sandbox, SANDBOX_PHASE);
        }
    }
}

static void apply_all(struct setup *setup, const struct lines *changes)
{
    for (int i = 0; i < changes->count; i++) {
        change_apply(setup, changes->items[i], &(struct target){0}, &(struct problem){0});
    }
}

struct lines mirror_changes(const struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    const struct lesson *lesson = attempt->lesson;
    const struct scene *scene = lesson_scene_of(lesson, attempt->record.step);
    struct setup intended;
    setup_copy(&intended, &scene->setup);
    intended.world.seed = attempt->record.seed;
    for (int step = 0; step <= attempt->record.step; step++) {
        if (lesson_scene_of(lesson, step) == scene) {
            apply_all(&intended, &lesson->steps[step].sets);
            struct lines preparations =
                challenge_preparations(&lesson->steps[step].challenge, &intended);
            apply_all(&intended, &preparations);
            lines_free(&preparations);
        }
    }
    struct lines changes = changes_that_count(&intended, &attempt->run->world->setup);
    setup_free(&intended);
    return changes;
}
