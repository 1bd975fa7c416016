/* Who may do what, and when. Every action passes here, whatever key, menu or socket it came by. */
#pragma once

#include "run/limits.h"
#include "sandbox/sandbox.h"

enum actor {
    ACTOR_OWNER, /* whoever opened the world or the lesson */
    ACTOR_GUEST,
    ACTOR_GUEST_WITH_CONTROLS,
};

/* Whoever is at this sandbox's own keyboard. */
enum actor sandbox_actor(const struct sandbox *sandbox);

bool sandbox_permits(const struct sandbox *sandbox, enum actor actor, const struct action *action,
                     struct problem *problem);

/* The first part of sandbox_permits, which needs only the kind of action. It lets a menu or a
 * prompt stay shut when whatever came of it would be refused. */
bool sandbox_offers(const struct sandbox *sandbox, enum actor actor, enum action_kind kind,
                    struct problem *problem);

/* NULL for an actor who may make the world as costly as they like. */
const struct limits *sandbox_limits(const struct sandbox *sandbox, enum actor actor);
