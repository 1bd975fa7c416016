/* shoal list: the program's own tables, one row a line, the name first. */
#include "rules/list.h"

#include <stdlib.h>

#include "app/commands.h"
#include "base/memory.h"
#include "formula/vocabulary.h"
#include "scene/scene_read.h"
#include "ui/commands.h"
#include "ui/keys.h"

static void list_presets(void)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct scene scene;
        struct report report = {0};
        scene_load(&scene, &(struct file_source){.closed = true}, preset->name, &report);
        printf("%-11s %s\n", preset->name, scene.title);
        scene_free(&scene);
        complain_of(&report);
    }
}

static void list_lessons(void)
{
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct lesson lesson;
        struct report report = {0};
        lesson_load(&lesson, &(struct file_source){.closed = true}, builtin->name, &report);
        printf("%-14s %s (%d min)\n", builtin->name, lesson.title, lesson.minutes);
        lesson_free(&lesson);
        complain_of(&report);
    }
}

static void list_rules(void)
{
    struct setup setup;
    setup_begin(&setup, rule_list);
    for (int rule = 0; rule < setup.rule_count; rule++) {
        printf("%-11s %s\n", setup.rules[rule]->name, setup.rules[rule]->help);
    }
    setup_free(&setup);
}

static void print_setting(const struct setup *setup, const struct target *target)
{
    const struct setting *row = target->row;
    char *name = target->scope == SCOPE_ROCK ? string_print("ROCK.%s", row->name)
                                             : target_name(setup, target);
    struct text range = {0};
    setting_write_range(row, &range);
    printf("%-22s %s [%s%s%s; default %s]\n", name, target_help(setup, target),
           row->unit != NULL ? row->unit : "", row->unit != NULL ? ", " : "", text_string(&range),
           row->initial);
    text_free(&range);
    free(name);
}

static void list_settings(void)
{
    struct setup setup;
    struct targets targets = {0};
    setup_begin(&setup, rule_list);
    for (enum scope scope = SCOPE_WORLD; scope <= SCOPE_SPECIES; scope++) {
        targets_add(&targets, &setup, scope, EVERY_SPECIES, true);
    }
    for (int i = 0; i < targets.count; i++) {
        print_setting(&setup, &targets.items[i]);
    }
    free(targets.items);
    setup_free(&setup);
}

static void list_metrics(void)
{
    for (const struct metric *metric = metrics; metric < metrics + metric_count; metric++) {
        printf("%-18s %s\n", metric->name, metric->help);
    }
}

static void print_word(struct phrase phrase)
{
    char *explanation = phrase_explain(phrase);
    puts(explanation);
    free(explanation);
}

static void list_words(void)
{
    struct phrase phrase;
    for (int place = 0; phrase_at(place, &phrase); place++) {
        print_word(phrase);
    }
    for (enum word sign = WORD_AT_MOST; sign <= WORD_AXIS; sign++) {
        print_word((struct phrase){.word = sign});
    }
}

static void list_keys(void)
{
    static const int places[] = {AT_TANK, IN_LESSON};
    for (int i = 0; i < COUNT_OF(places); i++) {
        for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
            if (row->label != NULL && (row->places & places[i]) != 0) {
                printf("%-11s %s\n", row->label, row->help);
            }
        }
    }
}

static void list_commands(void)
{
    for (const struct command *command = command_rows; command < command_rows + command_row_count;
         command++) {
        if (command->help != NULL) {
            printf("%-8s%-13s %s\n", command->name, command->arguments, command->help);
        }
    }
}

enum status command_list(const struct options *options)
{
    static const char *const names[] = {"presets", "lessons", "rules",    "settings", "metrics",
                                        "words",   "keys",    "commands", NULL};
    static void (*const lists[])(void) = {list_presets, list_lessons, list_rules, list_settings,
                                          list_metrics, list_words,   list_keys,  list_commands};
    const char *typed = options->operands.count > 0 ? options->operands.items[0] : "";
    int list = words_find(names, typed);
    if (list < 0) {
        struct problem problem;
        problem_set_not_listed(&problem, "list", typed, names);
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    lists[list]();
    return STATUS_DONE;
}
