#include "ui/completion.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "sim/own/own_rule.h"
#include "ui/bench_form.h"
#include "ui/commands.h"
#include "ui/own_files.h"

/* How many bytes of `word` the other starts with too, in either letter case. */
static size_t shared_start(const char *word, const char *other)
{
    size_t shared = 0;
    for (const char *cursor = word; *cursor != '\0';) {
        if (unicode_lower_key(unicode_next(&cursor)) != unicode_lower_key(unicode_next(&other))) {
            break;
        }
        shared = (size_t)(cursor - word);
    }
    return shared;
}

void completion_offer(struct completion *completion, const char *word, const char *ending)
{
    if (strncasecmp(word, completion->typed, strlen(completion->typed)) != 0) {
        return;
    }
    if (completion->count++ == 0) {
        text_print(&completion->common, "%s%s", word, ending);
    }
    if (completion->count > 1) {
        text_cut(&completion->common, shared_start(text_string(&completion->common), word));
    }
    text_join(&completion->matches, "  ", word);
}

void completion_free(struct completion *completion)
{
    text_free(&completion->common);
    text_free(&completion->matches);
}

static void offer_settings(struct completion *completion, const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    bool is_free = sandbox_locks(ui->sandbox).challenge == NULL;
    struct targets named = is_free ? targets_named(setup) : (struct targets){0};
    const struct targets *targets = is_free ? &named : &ui->tuner.targets;
    for (int i = 0; i < targets->count; i++) {
        char *name = target_name(setup, &targets->items[i]);
        completion_offer(completion, name, "=");
        free(name);
    }
    free(named.items);
}

static void offer_values(struct completion *completion, const struct setup *setup,
                         const char *change)
{
    struct target target;
    const char *value = NULL;
    if (!change_split(setup, change, &target, &value, &(struct problem){0})) {
        return;
    }
    const char *const *words = target.row->type == SETTING_SWITCH
                                   ? (const char *const[]){"on", "off", NULL}
                                   : target.row->choices;
    for (int i = 0; words != NULL && words[i] != NULL; i++) {
        completion_offer(completion, words[i], "");
    }
    for (int column = COLUMN_MEMORY;
         target.row->type == SETTING_WORD && column < memory_column(setup->rule_count, 0);
         column++) {
        char name[WORD_ROOM];
        if (setup_own_rule(setup, memory_column_rule(column)) != NULL &&
            column_name(setup, column, name)) {
            completion_offer(completion, name, "");
        }
    }
}

static void offer_own_rules(struct completion *completion, const struct setup *setup)
{
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (setup_own_rule(setup, rule) != NULL) {
            completion_offer(completion, setup->rules[rule]->name, "");
        }
    }
}

static void offer_file(struct completion *completion, const char *name)
{
    bool adds_folder = string_starts_with(completion->typed, "./") && strchr(name, '/') == NULL;
    char *path = string_print("%s%s", adds_folder ? "./" : "", name);
    completion_offer(completion, path, "");
    free(path);
}

static void offer_openings(struct completion *completion, const struct file_source *files,
                           bool wants_lesson)
{
    const struct builtin *builtin = wants_lesson ? builtin_lessons : builtin_presets;
    for (; builtin->name != NULL; builtin++) {
        completion_offer(completion, builtin->name, "");
    }
    struct own_files own = own_files_find(files);
    for (int i = 0; i < own.count; i++) {
        if ((own.items[i].kind == OWN_LESSON) == wants_lesson) {
            offer_file(completion, own.items[i].name);
        }
    }
    own_files_free(&own);
}

static void offer_bench_words(struct completion *completion, const struct ui *ui, const char *rest)
{
    char *first = string_copy_part(rest, strcspn(rest, " "));
    int field = words_find(form_field_names, first);
    bool is_first_word = strchr(rest, ' ') == NULL;
    for (int i = 0; is_first_word && i < FORM_FIELDS; i++) {
        completion_offer(completion, form_field_names[i], " ");
    }
    if (!is_first_word && field >= 0 && ui_is_allowed(ui, ACTION_EXPERIMENT)) {
        struct lines names = form_choices(ui, (enum form_field)field);
        for (int i = 0; i < names.count; i++) {
            completion_offer(completion, names.items[i], "");
        }
        lines_free(&names);
    }
    free(first);
}

static bool takes_a_file(const char *line)
{
    return string_starts_with(line, "open ") || string_starts_with(line, "lesson ");
}

static void offer_arguments(struct completion *completion, const struct ui *ui, const char *line)
{
    if (takes_a_file(line)) {
        offer_openings(completion, ui->sandbox->seat->files, string_starts_with(line, "lesson "));
    }
    if (ui->sandbox->kind == SANDBOX_EMPTY) {
        return;
    }
    const struct setup *setup = sandbox_setup(ui->sandbox);
    if (string_starts_with(line, "set ") && strchr(line, '=') != NULL) {
        offer_values(completion, setup, line + strlen("set "));
    } else if (string_starts_with(line, "set ")) {
        offer_settings(completion, ui);
    } else if (string_starts_with(line, "graph ")) {
        completion_offer(completion, "populations", "");
        completion_offer(completion, "histogram", " ");
        completion_offer(completion, "against", " ");
        struct metric_ref ref;
        for (int place = 0; metric_ref_at(setup, place, &ref); place++) {
            completion_offer(completion, metric_ref_name(&ref, setup), "");
        }
    } else if (string_starts_with(line, "rule ") && strchr(line, '=') == NULL) {
        offer_own_rules(completion, setup);
    } else if (string_starts_with(line, "experiment ")) {
        offer_bench_words(completion, ui, line + strlen("experiment "));
    } else if (string_starts_with(line, "paint ")) {
        offer_values(completion, setup, "wall.paint=");
    } else if (string_starts_with(line, "follow ")) {
        completion_offer(completion, "group", "");
        completion_offer(completion, "off", "");
    } else if (string_starts_with(line, "species ") || string_starts_with(line, "drivers ") ||
               string_starts_with(line, "drop ")) {
        const char *other = string_starts_with(line, "drop ") ? "food" : "off";
        completion_offer(completion, *line == 'd' ? other : "all", "");
        for (int i = 0; i < setup->species_count; i++) {
            completion_offer(completion, setup->species[i].look.name, "");
        }
    }
}

/* A file's name may hold spaces, so it is all that follows the command. */
static size_t last_word_start(const char *line)
{
    if (takes_a_file(line)) {
        size_t command = strcspn(line, " ");
        return command + strspn(line + command, " ");
    }
    size_t start = strlen(line);
    while (start > 0 && strchr(" =,", line[start - 1]) == NULL) {
        start--;
    }
    return start;
}

void complete_line(struct ui *ui)
{
    struct text *line = &ui->prompt.line;
    const char *start = text_string(line);
    size_t kept = last_word_start(start);
    struct completion completion = {.typed = start + kept};
    for (int i = 0; kept == 0 && i < command_row_count; i++) {
        if (command_rows[i].help != NULL) {
            completion_offer(&completion, command_rows[i].name, " ");
        }
    }
    offer_arguments(&completion, ui, start);
    if (completion.count > 0) {
        text_cut(line, kept);
        text_add(line, text_string(&completion.common));
        ui->prompt.cursor = line->length;
    }
    if (completion.count > 1) {
        ui_tell(ui, "%.230s", text_string(&completion.matches));
    }
    completion_free(&completion);
}
