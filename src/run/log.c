#include "run/log.h"

#include "base/memory.h"
#include "sim/herd.h"
#include "sim/paint.h"
#include "sim/rule.h"

static struct action with_own_text(struct action action)
{
    action.text = action.text != NULL ? string_copy(action.text) : NULL;
    return action;
}

struct log_entry log_entry_make(int64_t tick, const struct action *action)
{
    return (struct log_entry){.tick = tick, .action = with_own_text(*action), .undoes = -1};
}

static void note_value(struct log_entry *entry, const struct setup *setup, struct target target)
{
    struct action restore = {ACTION_SET, .text = target_value(setup, &target), .target = target};
    APPEND(entry->inverse, entry->inverse_count, restore);
}

/* A new text can take away a tuned setting, or the memory that is painted. */
static void note_what_a_rule_holds(struct log_entry *entry, const struct setup *setup, int rule)
{
    for (int species = 0; species < setup->species_count; species++) {
        const struct rule_use *use = &setup->species[species].rules[rule];
        struct rule_use untuned = rule_use_unused(setup->rules[rule]);
        for (int row = 0; use->present && row < rule_setting_count(setup->rules[rule]); row++) {
            if (use->settings[row].number != untuned.settings[row].number) {
                note_value(entry, setup, target_of_rule_setting(setup, species, rule, row));
            }
        }
    }
    struct paint paint;
    struct target target;
    struct problem problem;
    if (paint_find(setup, setup->wall.paint, &paint, &problem) && paint.kind == PAINT_MEMORY &&
        memory_column_rule(paint.column) == rule &&
        target_find(setup, "wall.paint", &target, &problem)) {
        note_value(entry, setup, target);
    }
}

void log_entry_note_values(struct log_entry *entry, const struct setup *setup)
{
    const struct target *target = &entry->action.target;
    if (entry->action.kind != ACTION_SET) {
        return;
    }
    if (!target_is_mixed(setup, target)) {
        note_value(entry, setup, *target);
        if (target->scope == SCOPE_DEFINITION && target_rule(setup, target) >= 0) {
            note_what_a_rule_holds(entry, setup, target_rule(setup, target));
        }
        return;
    }
    for (struct target one = *target; ++one.owner < setup->species_count;) {
        if (target_reaches(setup, target, one.owner)) {
            note_value(entry, setup, one);
        }
    }
}

struct log_entry log_entry_copy(const struct log_entry *entry)
{
    struct log_entry copy = log_entry_make(entry->tick, &entry->action);
    copy.undoes = entry->undoes;
    for (int i = 0; i < entry->inverse_count; i++) {
        APPEND(copy.inverse, copy.inverse_count, with_own_text(entry->inverse[i]));
    }
    return copy;
}

static void drop_inverse(struct log_entry *entry)
{
    for (int i = 0; i < entry->inverse_count; i++) {
        free((char *)entry->inverse[i].text);
    }
    free(entry->inverse);
    entry->inverse = NULL;
    entry->inverse_count = 0;
}

void log_entry_free(struct log_entry *entry)
{
    drop_inverse(entry);
    free((char *)entry->action.text);
}

struct log log_copy(const struct log *log)
{
    struct log copy = {0};
    for (int i = 0; i < log->count; i++) {
        APPEND(copy.entries, copy.count, log_entry_copy(&log->entries[i]));
    }
    return copy;
}

void log_cut(struct log *log, int count)
{
    while (log->count > count) {
        log_entry_free(&log->entries[--log->count]);
    }
}

void log_free(struct log *log)
{
    log_cut(log, 0);
    free(log->entries);
    *log = (struct log){0};
}

void log_forbid_undo(struct log *log)
{
    for (int i = 0; i < log->count; i++) {
        drop_inverse(&log->entries[i]);
    }
}

/* Undoing goes backwards, so everything between an undo and what it took back is undone too. */
int log_last_undoable(const struct log *log)
{
    int entry = log->count - 1;
    while (entry >= 0 && log->entries[entry].inverse_count == 0) {
        entry = (log->entries[entry].undoes >= 0 ? log->entries[entry].undoes : entry) - 1;
    }
    return entry;
}

/* Format 1 does not record which changes one key made. An arrow key sets one setting for one
 * species after another, so such changes are taken for a group. */
static bool looks_like_one_key(const struct log_entry *before, const struct log_entry *entry)
{
    const struct target *first = &before->action.target;
    const struct target *second = &entry->action.target;
    return before->tick == entry->tick && before->inverse_count > 0 &&
           target_is_same_setting(first, second) && first->owner != EVERY_SPECIES &&
           first->owner < second->owner;
}

bool log_undo_goes_on(const struct log *log, int entry, const struct action *undo)
{
    if (entry == 0) {
        return false;
    }
    return undo->number == UNDO_FORMAT_1
               ? looks_like_one_key(&log->entries[entry - 1], &log->entries[entry])
               : log->entries[entry].action.joins;
}
