#include "run/action.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "scene/scene.h"
#include "sim/driving.h"
#include "sim/edges.h"

/* In the order of enum action_kind. */
static const char *const verbs[] = {"set",  "remove",  "drop",   "drive",
                                    "undo", "restart", "rewind", NULL};

bool action_restarts(const struct action *action)
{
    return action->kind == ACTION_RESTART ||
           (action->kind == ACTION_SET && action->target.row->start_only);
}

/* -1 for any other word. */
static int first_verb(const char *line)
{
    char *word = string_copy_part(line, strcspn(line, " "));
    int verb = words_find(verbs, word);
    free(word);
    return verb;
}

static const char *after_first_word(const char *line)
{
    const char *end = line + strcspn(line, " ");
    return end + strspn(end, " ");
}

bool action_is_spelled(const char *line)
{
    return first_verb(line) >= 0;
}

bool action_read_change(const struct setup *setup, const char *change, struct action *action,
                        struct problem *problem)
{
    *action = (struct action){.kind = ACTION_SET};
    return change_split(setup, change, &action->target, &action->text, problem);
}

static bool read_dropped(const struct setup *setup, const char *name, struct action *action,
                         struct problem *problem)
{
    const char *names[SPECIES_LIMIT + 2] = {"food"};
    setup_species_names(setup, names + 1);
    int place = words_find(names, name);
    if (place < 0) {
        problem_set_not_listed(problem, "species", name, names);
        return false;
    }
    action->number = place == 0 ? DROP_FOOD : place - 1;
    return true;
}

static bool read_drop(const struct setup *setup, const char *rest, struct action *action,
                      struct problem *problem)
{
    double at[AXES];
    char *name = string_copy_part(rest, strcspn(rest, " "));
    bool good = number_read_list(after_first_word(rest), AXES, at, problem) &&
                read_dropped(setup, name, action, problem);
    for (int axis = 0; good && axis < AXES; axis++) {
        action->place.raw[axis] = (float)fmax(fmin(at[axis], FARTHEST), -FARTHEST);
    }
    free(name);
    return good;
}

static bool read_drive(const char *rest, struct action *action, struct problem *problem)
{
    char *id = string_copy_part(rest, strcspn(rest, " "));
    bool good = number_read_whole(id, 1, UINT32_MAX, &action->number, problem);
    free(id);
    action->course = words_find(course_names, after_first_word(rest));
    if (good && action->course < 0) {
        problem_set_not_listed(problem, "course", after_first_word(rest), course_names);
    }
    return good && action->course >= 0;
}

bool action_read(const struct setup *setup, const char *line, struct action *action,
                 struct problem *problem)
{
    int verb = first_verb(line);
    const char *rest = after_first_word(line);
    if (verb < 0) {
        return FAIL(problem, "'%.40s' is not a change to a run; use set, remove or drop", line);
    }
    *action = (struct action){.kind = (enum action_kind)verb};
    switch (action->kind) {
    case ACTION_SET:
        return action_read_change(setup, rest, action, problem);
    case ACTION_REMOVE:
        return number_read_whole(rest, 1, UINT32_MAX, &action->number, problem);
    case ACTION_DROP:
        return read_drop(setup, rest, action, problem);
    case ACTION_DRIVE:
        return read_drive(rest, action, problem);
    case ACTION_REWIND:
        return number_read_whole(rest, 1, TICK_LIMIT, &action->number, problem);
    default:
        action->number = string_equal(line, UNDO_FORMAT_1_SPELLING) ? UNDO_FORMAT_1 : 0;
        return true;
    }
}

static char *spell_set(const struct setup *setup, const struct action *action)
{
    char *name = target_name(setup, &action->target);
    char *line = string_print("set %s=%s", name, action->text);
    free(name);
    return line;
}

static char *spell_drop(const struct setup *setup, const struct action *action)
{
    struct text line = {0};
    text_print(&line, "drop %s",
               action->number == DROP_FOOD ? "food" : setup->species[action->number].look.name);
    for (int axis = 0; axis < AXES; axis++) {
        text_print(&line, " %s", number_exact_float(action->place.raw[axis]).text);
    }
    return text_take(&line);
}

char *action_spell(const struct setup *setup, const struct action *action)
{
    switch (action->kind) {
    case ACTION_SET:
        return spell_set(setup, action);
    case ACTION_DROP:
        return spell_drop(setup, action);
    case ACTION_DRIVE:
        return string_print("drive %" PRId64 " %s", action->number, course_names[action->course]);
    case ACTION_UNDO:
        return string_copy(action->number == UNDO_FORMAT_1 ? UNDO_FORMAT_1_SPELLING : "undo");
    case ACTION_RESTART:
        return string_copy("restart");
    default:
        return string_print("%s %" PRId64, verbs[action->kind], action->number);
    }
}
