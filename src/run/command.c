#include "run/command.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

bool command_changes_run(const char *command)
{
    static const char *const verbs[] = {"set", "remove", "drop", "undo", "restart", "rewind", NULL};
    char *verb = string_copy_part(command, strcspn(command, " "));
    bool changes = words_find(verbs, verb) >= 0;
    free(verb);
    return changes;
}

static bool target_of(const struct run *run, const struct logged *entry, struct target *target)
{
    const char *change = order_change(entry->order);
    const char *value = NULL;
    return entry->inverse != NULL && change != NULL &&
           change_split(&run->world->setup, change, target, &value, &(struct problem){0});
}

/* One press of an arrow key changes a setting for one species after another. */
static bool follows_from_one_press(const struct run *run, const char *order)
{
    for (int i = run->log_count - 1; i > 0; i--) {
        struct target this;
        struct target before;
        if (run->log[i].order == order) {
            return run->log[i - 1].tick == run->log[i].tick &&
                   target_of(run, &run->log[i], &this) &&
                   target_of(run, &run->log[i - 1], &before) && this.row == before.row &&
                   this.rule == before.rule && before.owner != EVERY_SPECIES &&
                   before.owner < this.owner;
        }
    }
    return false;
}

static bool undo(struct run *run, struct problem *problem)
{
    const char *order = run_undo(run);
    if (order == NULL) {
        return FAIL(problem, "there is no change to undo");
    }
    while (order != NULL && follows_from_one_press(run, order)) {
        order = run_undo(run);
    }
    return true;
}

static bool go_back(struct run *run, const char *typed, int64_t earliest, struct problem *problem)
{
    int64_t ticks = 0;
    if (!number_read_whole(typed, 1, TICK_LIMIT, &ticks, problem)) {
        return false;
    }
    earliest = earliest > run->first_tick ? earliest : run->first_tick;
    if (run->world->tick <= earliest) {
        return FAIL(problem, "this is the start; there is nothing earlier to go back to");
    }
    run_rewind(run, run->world->tick - ticks > earliest ? run->world->tick - ticks : earliest);
    return true;
}

bool run_command(struct run *run, const char *command, int64_t earliest, struct problem *problem)
{
    if (string_equal(command, "undo")) {
        return undo(run, problem);
    }
    if (string_equal(command, "restart")) {
        run_restart(run);
        return true;
    }
    if (string_starts_with(command, "rewind ")) {
        return go_back(run, command + strlen("rewind "), earliest, problem);
    }
    return run_order(run, command, problem);
}
