/* What the menus hold. */
#include <stdlib.h>

#include "base/unicode.h"
#include "scene/scene_read.h"
#include "ui/commands.h"
#include "ui/keys.h"
#include "ui/own_files.h"

#define TITLE_COLUMNS 40

static void add_own_scene(struct menu *menu, const struct own_file *file)
{
    char about[WORD_ROOM] = "";
    struct tm changed;
    if (localtime_r(&file->changed, &changed) != NULL) {
        strftime(about, sizeof about, "In this folder. Last changed on %Y-%m-%d at %H:%M.",
                 &changed);
    }
    char *command = string_print("open ./%s", file->name);
    menu_add(menu, file->kind == OWN_SAVE ? "your save" : "your file", file->name, about, command);
    free(command);
}

static void add_way_back(struct menu *menu, const struct run *run)
{
    char *text = string_print("%s, as you tuned it", run->scene.name);
    menu_add(menu, "go back", text, "Kept until you quit, or tune another and leave that.",
             "return");
    free(text);
}

void menu_open_presets(struct sandbox *sandbox)
{
    struct menu *menu = &sandbox->menu;
    menu_open(menu, "Presets", false);
    if (sandbox->set_aside != NULL) {
        add_way_back(menu, sandbox->set_aside);
    }
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct scene scene;
        struct report report = {0};
        if (scene_load(&scene, sandbox->seat->files, preset->name, &report)) {
            char *command = string_print("open %s", preset->name);
            menu->cursor = string_equal(preset->name, sandbox_run(sandbox)->scene.name)
                               ? menu->count
                               : menu->cursor;
            menu_add(menu, preset->name, scene.title, scene.about, command);
            free(command);
        }
        scene_free(&scene);
        report_free(&report);
    }
    struct own_files own = own_files_find(sandbox->seat->files);
    for (int i = 0; i < own.count; i++) {
        if (own.items[i].kind != OWN_LESSON) {
            add_own_scene(menu, &own.items[i]);
        }
    }
    own_files_free(&own);
}

/* Returns whether it is done. */
static bool write_standing(const struct sandbox *sandbox, const char *name, struct text *text)
{
    const struct desk *desk = sandbox->seat->desk;
    struct folio folio = {0};
    struct report report = {0};
    if (desk != NULL) {
        desk->load(desk->context, name, &folio, &report);
    }
    bool begun = folio.count > 0;
    struct hand_in kept = begun ? folio.copies[0].hand_in : (struct hand_in){0};
    bool done = kept.mark_count > 0 && hand_in_steps_passed(&kept) == kept.mark_count;
    if (done) {
        text_print(text, "done %d/%d", kept.score, kept.out_of);
    } else if (begun) {
        text_print(text, "step %d/%d", kept.step + 1, kept.mark_count);
    }
    folio_free(&folio);
    report_free(&report);
    return done;
}

static void add_lesson(struct sandbox *sandbox, struct file_source *files, const char *name)
{
    struct menu *menu = &sandbox->menu;
    struct lesson lesson;
    if (lesson_glance(&lesson, files, name)) {
        struct text text = {0};
        text_print(&text, "%s%*s", lesson.title,
                   larger_int(TITLE_COLUMNS - unicode_string_width(lesson.title), 1), "");
        if (lesson.minutes > 0) {
            text_print(&text, "%2d min   ", lesson.minutes);
        }
        bool done = write_standing(sandbox, name, &text);
        char *label = string_print("[%c] %2d", done ? 'x' : ' ', menu->count + 1);
        char *command = string_print("lesson %s", name);
        char *about = name_is_file(name) ? string_print("(%s) %s", name, lesson.about)
                                         : string_copy(lesson.about);
        /* The cursor starts on the first that is still to do. */
        menu->cursor += done && menu->cursor == menu->count;
        menu_add(menu, label, text_string(&text), about, command);
        free(about);
        free(command);
        free(label);
        text_free(&text);
    }
    lesson_free(&lesson);
}

static void add_own_lessons(struct sandbox *sandbox)
{
    /* The seat's own shelf might keep each file that is read, and send it to a class. */
    struct file_source passing = {0};
    struct own_files own = own_files_find(sandbox->seat->files);
    for (int i = 0; i < own.count; i++) {
        if (own.items[i].kind == OWN_LESSON) {
            add_lesson(sandbox, &passing, own.items[i].name);
        }
    }
    own_files_free(&own);
}

void menu_open_lessons(struct sandbox *sandbox)
{
    const char *const *course = sandbox->seat->course;
    menu_open(&sandbox->menu, "Lessons", false);
    for (int i = 0; (course != NULL ? course[i] : builtin_lessons[i].name) != NULL; i++) {
        add_lesson(sandbox, sandbox->seat->files,
                   course != NULL ? course[i] : builtin_lessons[i].name);
    }
    if (course == NULL) {
        add_own_lessons(sandbox);
    }
    sandbox->menu.cursor = sandbox->menu.cursor < sandbox->menu.count ? sandbox->menu.cursor : 0;
}

static void add_keys(struct menu *menu, bool for_lessons)
{
    for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
        if (row->label != NULL && row->in_lessons == for_lessons) {
            menu_add(menu, row->label, row->help, "", "");
        }
    }
    menu_add(menu, "", "", "", "");
}

void menu_open_help(struct sandbox *sandbox)
{
    struct menu *menu = &sandbox->menu;
    menu_open(menu, "Keys", true);
    if (sandbox->sitting.study != NULL) {
        add_keys(menu, true);
    }
    add_keys(menu, false);
    menu_add(menu, "At the : prompt, where Tab completes a word", "", "", "");
    for (const struct command *command = command_rows; command < command_rows + command_row_count;
         command++) {
        if (command->help != NULL) {
            char *label = string_print(":%s %s", command->name, command->arguments);
            menu_add(menu, label, command->help, "", "");
            free(label);
        }
    }
}
