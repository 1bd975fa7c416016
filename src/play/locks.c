#include "play/locks.h"

#include "play/limits.h"
#include "scene/change.h"
#include "sim/driving.h"

bool locks_leave_open(struct locks locks, const struct target *target)
{
    return locks.challenge == NULL || challenge_controls(locks.challenge, locks.start, target) ||
           is_entry_look(locks.challenge, locks.start, target) ||
           (target->scope == SCOPE_WALL && !locks.is_in_lesson);
}

static bool has_word(struct locks locks, const char *word)
{
    return locks.challenge == NULL || lines_find(&locks.challenge->controls, word) >= 0;
}

bool locks_offer(struct locks locks, enum action_kind kind)
{
    if (kind == ACTION_DRIVE) {
        return has_word(locks, CONTROL_DRIVE) || locks.challenge->drive[0] != '\0';
    }
    return has_word(locks, kind == ACTION_DROP ? CONTROL_DROP : CONTROL_REMOVE);
}

static bool refuse_locked(struct locks locks, struct problem *problem)
{
    return FAIL(problem, "that is locked in this %s; use the controls that are shown",
                locks.is_in_lesson ? "step" : "game");
}

bool locks_permit_target(struct locks locks, const struct target *target, struct problem *problem)
{
    return locks_leave_open(locks, target) || refuse_locked(locks, problem);
}

static bool permits_driving(struct locks locks, struct world *world, const struct action *action,
                            struct problem *problem)
{
    int slot = world_find_slot(world, (uint32_t)action->number);
    if (has_word(locks, CONTROL_DRIVE) || slot < 0 || action->course == COURSE_OFF) {
        return true;
    }
    return herd_species(&world->herd, slot) ==
               setup_find_species(&world->setup, locks.challenge->drive) ||
           FAIL(problem, "only a %s can be driven here", locks.challenge->drive);
}

/* A value that is wrong in itself is left for the run to refuse. */
static bool keeps_limits(const struct challenge *challenge, const struct setup *setup,
                         const struct action *action, struct problem *problem)
{
    if (challenge->range_count == 0 && challenge->budget[0] == '\0' &&
        challenge->entrant[0] == '\0') {
        return true;
    }
    struct setup after;
    setup_copy(&after, setup);
    bool good = !change_make(&after, &action->target, action->text, problem) ||
                challenge_allows_change(challenge, setup, &after, &action->target, problem);
    setup_free(&after);
    return good;
}

bool locks_permit(struct locks locks, struct world *world, const struct action *action,
                  struct problem *problem)
{
    if (locks.challenge == NULL) {
        return true;
    }
    if (action->kind == ACTION_SET) {
        return locks_permit_target(locks, &action->target, problem) &&
               keeps_limits(locks.challenge, &world->setup, action, problem);
    }
    if (!locks_offer(locks, action->kind)) {
        return refuse_locked(locks, problem);
    }
    return action->kind != ACTION_DRIVE || permits_driving(locks, world, action, problem);
}
