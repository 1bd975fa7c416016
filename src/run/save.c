#include "run/save.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "run/rewind.h"
#include "run/save_state.h"
#include "run/save_travel.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"

const char *const save_kinds[] = {"save", "now", "log", "tallies", "food", "animals", "end", NULL};

static void write_now(const struct run *run, struct text *text)
{
    struct lines changes = changes_between(&run->scene.setup, &run->world->setup);
    text_add(text, "\n[now]\n");
    for (int i = 0; i < changes.count; i++) {
        document_write_prose(text, "set", changes.items[i]);
    }
    lines_free(&changes);
}

void save_write(struct run *run, struct text *text)
{
    const struct world *world = run->world;
    text_print(text, "[save]\nformat = %d\nmodel = %d\n", SAVE_FORMAT, MODEL_VERSION);
    document_write_prose(text, "name", run->scene.name);
    text_print(text, "tick = %" PRId64 "\ntime = %s\nnext_id = %" PRIu32 "\ntimeline_done = %d\n",
               world->tick, number_exact(world->time).text, world->next_id, run->timeline_done);
    travel_write(world, text);
    text_add(text, "\n");
    scene_write(&run->scene, true, text);
    write_now(run, text);
    text_add(text, "\n[log]\n");
    for (int i = 0; i < run->log.count; i++) {
        const struct log_entry *entry = &run->log.entries[i];
        char *line = action_spell(&world->setup, &entry->action);
        document_write_prose(text, number_exact((double)entry->tick).text, line);
        free(line);
    }
    state_write(run->world, text);
    document_add_checksum(text);
}

bool save_to_file(struct run *run, const char *path, struct problem *problem)
{
    struct text text = {0};
    save_write(run, &text);
    bool written =
        text.length <= SAVE_FILE_LIMIT
            ? file_write(path, &text, problem)
            : FAIL(problem, "%s: the save would be too large to open; use fewer animals", path);
    text_free(&text);
    return written;
}

bool document_is_save(const struct document *document)
{
    /* A save is also known by its last sections, in case its first line is damaged. */
    return document->section_count > 0 &&
           (words_match(document->sections[0].kind, "save") ||
            (section_entry(document_section(document, "animals"), "columns") != NULL &&
             document_section(document, "end") != NULL));
}

/* A field that the save lacks is `low`. */
static bool read_field(const struct document *document, const char *key, int64_t low, int64_t high,
                       int64_t *value, struct problem *problem)
{
    const struct entry *entry = section_entry(&document->sections[0], key);
    *value = low;
    if (entry != NULL && !number_read_whole(entry->value, low, high, value, problem)) {
        problem_prefix(problem, key);
        return false;
    }
    return true;
}

static bool check_whole(const struct document *document, struct problem *problem)
{
    int64_t format = 0;
    bool has_format = read_field(document, "format", 1, INT32_MAX, &format, problem);
    if (has_format && format > SAVE_FORMAT) {
        return FAIL(problem,
                    "this save is from a newer version of shoal (format %" PRId64
                    "); upgrade to open it",
                    format);
    }
    return document_verify_checksum(document, problem) && has_format;
}

static bool read_clock(struct run *run, const struct document *document, struct problem *problem)
{
    struct world *world = run->world;
    const struct entry *name = section_entry(&document->sections[0], "name");
    const struct entry *time = section_entry(&document->sections[0], "time");
    int64_t next_id = 0;
    int64_t timeline_done = 0;
    bool good = read_field(document, "tick", 0, TICK_LIMIT, &world->tick, problem) &&
                read_field(document, "next_id", 1, UINT32_MAX - ANIMAL_LIMIT, &next_id, problem) &&
                read_field(document, "timeline_done", 0, run->scene.timeline_count, &timeline_done,
                           problem) &&
                (time == NULL || number_read(time->value, &world->time, problem));
    world->next_id = (uint32_t)next_id;
    run->timeline_done = (int)timeline_done;
    if (name != NULL) {
        char *typed = words_prose(name->value);
        free(run->scene.name);
        run->scene.name = unicode_printable(typed);
        free(typed);
    }
    return good && ((world->time >= 0 && world->time <= 10.0 * TICK_LIMIT) ||
                    FAIL(problem, "the time is out of range; get an unchanged copy"));
}

static bool read_now(struct setup *setup, const struct section *section, struct problem *problem)
{
    bool good = true;
    for (int i = 0; section != NULL && good && i < section->entry_count; i++) {
        char *change = words_prose(section->entries[i].value);
        struct target target;
        const char *value = NULL;
        good = change_split(setup, change, &target, &value, problem) &&
               target_set(setup, &target, value, problem);
        free(change);
    }
    return good && setup_check(setup, problem);
}

/* The rules as they were when an entry of the log was made, since it may name what is gone now. */
struct past_rules {
    struct setup setup;
    int timeline_done;
};

static void follow_rules(struct past_rules *past, const struct action *action)
{
    if (action->kind == ACTION_SET && action->target.scope == SCOPE_DEFINITION) {
        target_set(&past->setup, &action->target, action->text, &(struct problem){0});
    }
}

static void follow_timeline(struct past_rules *past, const struct scene *scene, int64_t tick)
{
    for (; past->timeline_done < scene->timeline_count &&
           scene->timeline[past->timeline_done].tick <= tick;
         past->timeline_done++) {
        struct action action;
        if (action_read_change(&past->setup, scene->timeline[past->timeline_done].change, &action,
                               &(struct problem){0})) {
            follow_rules(past, &action);
        }
    }
}

static bool read_log_entry(struct run *run, struct past_rules *past, const struct entry *entry,
                           struct problem *problem)
{
    struct log *log = &run->log;
    int64_t earliest = log->count > 0 ? log->entries[log->count - 1].tick : 0;
    int64_t tick = 0;
    struct action action;
    char *line = words_prose(entry->value);
    bool good = number_read_whole(entry->key, earliest, run->world->tick, &tick, problem);
    follow_timeline(past, &run->scene, tick);
    good = good && action_read(&past->setup, line, &action, problem) &&
           (action_edits_world(action.kind) || FAIL(problem, "'%.40s' cannot be in a log", line));
    if (good) {
        APPEND(log->entries, log->count, log_entry_make(tick, &action));
        follow_rules(past, &action);
    }
    free(line);
    return good;
}

static bool read_log(struct run *run, const struct section *section, struct problem *problem)
{
    struct past_rules past = {0};
    setup_copy(&past.setup, &run->scene.setup);
    bool good = true;
    for (int i = 0; section != NULL && good && i < section->entry_count; i++) {
        good = read_log_entry(run, &past, &section->entries[i], problem);
    }
    setup_free(&past.setup);
    return good;
}

static bool read_run(struct run *run, const struct document *document,
                     struct run_options run_options, struct problem *problem)
{
    struct setup now;
    setup_copy(&now, &run->scene.setup);
    if (read_now(&now, document_section(document, "now"), problem)) {
        run->world = world_make_empty(&now, run_options);
    }
    setup_free(&now);
    return run->world != NULL && read_clock(run, document, problem) &&
           travel_read(run->world, &document->sections[0], problem) &&
           read_log(run, document_section(document, "log"), problem);
}

struct run *save_read(const struct document *document, struct run_options run_options,
                      struct report *report)
{
    struct problem problem = {0};
    struct run *run = NEW(struct run, 1);
    int problems = report->count;
    bool whole = check_whole(document, &problem);
    bool good = whole &&
                scene_read(&run->scene, &(struct file_source){.closed = true}, document, save_kinds,
                           report) &&
                read_run(run, document, run_options, &problem) &&
                state_read(run->world, document, report);
    if (good) {
        run_anchor(run);
        return run;
    }
    if (report->count == problems) {
        report_add(report, document->file, 0, "%s", problem.text);
    }
    if (whole) {
        report_add(report, document->file, 0,
                   "this save is whole, so a newer version of shoal or one with other rules made "
                   "it; open it with that one");
    }
    run_free(run);
    return NULL;
}
