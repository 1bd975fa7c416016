#include "ui/menu_lists.h"

#include <stdlib.h>

#include "base/key.h"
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

void menu_open_presets(struct ui *ui)
{
    struct menu *menu = &ui->menu;
    menu_open(menu, "Presets");
    if (ui->sandbox->set_aside != NULL) {
        add_way_back(menu, ui->sandbox->set_aside);
    }
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct scene scene;
        struct report report = {0};
        if (scene_load(&scene, ui->sandbox->seat->files, preset->name, &report)) {
            char *command = string_print("open %s", preset->name);
            bool is_open = ui->sandbox->kind != SANDBOX_EMPTY &&
                           string_equal(preset->name, sandbox_scene(ui->sandbox)->name);
            menu->cursor = is_open ? menu->count : menu->cursor;
            menu_add(menu, preset->name, scene.title, scene.about, command);
            free(command);
        }
        scene_free(&scene);
        report_free(&report);
    }
    struct own_files own = own_files_find(ui->sandbox->seat->files);
    for (int i = 0; i < own.count; i++) {
        if (own.items[i].kind != OWN_LESSON) {
            add_own_scene(menu, &own.items[i]);
        }
    }
    own_files_free(&own);
}

/* How far a student is in a lesson, for a column and in a sentence. Both are empty before they
 * begin. */
struct progress {
    bool is_done;
    char brief[WORD_ROOM];
    char words[WORD_ROOM];
};

static struct progress progress_of(const struct marks *marks, const struct lesson *lesson)
{
    int skipped = marks->count - marks_done(marks, lesson);
    int step = marks_first_open(marks);
    struct progress progress = {.is_done = skipped == 0};
    if (progress.is_done) {
        int score = marks_score(marks, lesson);
        snprintf(progress.brief, WORD_ROOM, "done %d/%d", score, lesson_points(lesson));
        snprintf(progress.words, WORD_ROOM, "done, with %d of %d points", score,
                 lesson_points(lesson));
    } else if (step == marks->count) {
        snprintf(progress.brief, WORD_ROOM, "%d skipped", skipped);
        snprintf(progress.words, WORD_ROOM, "not done: %d of %d steps skipped", skipped,
                 marks->count);
    } else {
        snprintf(progress.brief, WORD_ROOM, "step %d/%d", step + 1, marks->count);
        snprintf(progress.words, WORD_ROOM, "you are at step %d of %d", step + 1, marks->count);
    }
    return progress;
}

static struct progress progress_in(struct sandbox *sandbox, const struct lesson *lesson)
{
    struct report unread = {0};
    const struct work *work =
        &work_keeper_load(&sandbox->keeper, sandbox->seat, lesson, &unread)->work;
    struct marks marks = work_marks(work, &lesson->outline);
    struct progress progress = {0};
    if (work->count > 0 && marks.count > 0) {
        progress = progress_of(&marks, lesson);
    }
    if (!progress.is_done && work_finished_earlier(work, lesson)) {
        progress = (struct progress){true, "done earlier", "done, in an earlier version"};
    }
    marks_free(&marks);
    report_free(&unread);
    return progress;
}

static char *lesson_in_columns(const struct lesson *lesson, struct progress progress)
{
    struct text text = {0};
    text_print(&text, "%s%*s", lesson->title,
               larger_int(TITLE_COLUMNS - unicode_string_width(lesson->title), 1), "");
    if (lesson->minutes > 0) {
        text_print(&text, "%2d min   ", lesson->minutes);
    }
    text_add(&text, progress.brief);
    return text_take(&text);
}

static char *lesson_in_words(const struct lesson *lesson, struct progress progress)
{
    if (progress.words[0] != '\0') {
        return string_print("%s (%s)", lesson->title, progress.words);
    }
    return lesson->minutes > 0 ? string_print("%s (%d minutes)", lesson->title, lesson->minutes)
                               : string_copy(lesson->title);
}

static void add_lesson(struct ui *ui, struct file_source *files, const char *name)
{
    struct menu *menu = &ui->menu;
    struct lesson lesson;
    struct report report = {0};
    lesson_load(&lesson, files, name, &report);
    /* One with a mistake is listed too, so that opening it shows the mistake. */
    if (lesson.title != NULL) {
        struct progress progress = progress_in(ui->sandbox, &lesson);
        char *label = string_print("[%c] %2d", progress.is_done ? 'x' : ' ', menu->count + 1);
        char *text = lesson_in_columns(&lesson, progress);
        char *command = string_print("lesson %s", name);
        char *about = name_is_file(name) ? string_print("(%s) %s", name, lesson.about)
                                         : string_copy(lesson.about);
        /* The cursor starts on the first that is still to do, from the open lesson on. */
        const struct attempt *open = sandbox_attempt(ui->sandbox);
        bool is_open = open != NULL && string_equal(open->lesson->file, lesson.file);
        menu->cursor = is_open ? menu->count : menu->cursor;
        menu->cursor += progress.is_done && menu->cursor == menu->count;
        menu_add(menu, label, text, about, command);
        menu->items[menu->count - 1].sentence = lesson_in_words(&lesson, progress);
        free(about);
        free(command);
        free(text);
        free(label);
    }
    report_free(&report);
    lesson_free(&lesson);
}

static void add_own_lessons(struct ui *ui)
{
    /* The seat's own source might cache each file that is read, and send it to a class. */
    struct file_source passing = {0};
    struct own_files own = own_files_find(ui->sandbox->seat->files);
    for (int i = 0; i < own.count; i++) {
        if (own.items[i].kind == OWN_LESSON) {
            add_lesson(ui, &passing, own.items[i].name);
        }
    }
    own_files_free(&own);
}

void menu_open_lessons(struct ui *ui)
{
    const char *const *course = ui->sandbox->seat->course;
    menu_open(&ui->menu, "Lessons");
    for (int i = 0; (course != NULL ? course[i] : builtin_lessons[i].name) != NULL; i++) {
        add_lesson(ui, ui->sandbox->seat->files,
                   course != NULL ? course[i] : builtin_lessons[i].name);
    }
    if (course == NULL) {
        add_own_lessons(ui);
    }
    ui->menu.cursor = ui->menu.cursor < ui->menu.count ? ui->menu.cursor : 0;
}

/* A heading is added only once a key under it is. */
static void add_keys(struct ui *ui)
{
    const char *heading = NULL;
    for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
        if (row->key == PRESS_NONE) {
            heading = row->label;
        } else if (row->label != NULL && key_find(ui, row->key) == row &&
                   command_is_offered(ui, row->command)) {
            if (heading != NULL) {
                menu_add(&ui->menu, heading, "", "", "");
            }
            heading = NULL;
            char *about =
                string_print("Press the key, or Enter. As a command it is :%s", row->command);
            menu_add(&ui->menu, row->label, row->help, about, row->command);
            free(about);
        }
    }
}

static void add_commands(struct ui *ui)
{
    menu_add(&ui->menu, "At the : prompt, where Tab completes a word", "", "", "");
    for (const struct command *command = command_rows; command < command_rows + command_row_count;
         command++) {
        if (command->help != NULL && command_is_offered(ui, command->name)) {
            char *label = string_print(":%s %s", command->name, command->arguments);
            char *line = string_print("prompt %s", command->name);
            menu_add(&ui->menu, label, command->help, "Enter starts typing it.", line);
            free(line);
            free(label);
        }
    }
}

/* The first item does nothing, so that a hasty Enter only closes the menu. */
void menu_open_help(struct ui *ui)
{
    menu_open(&ui->menu, "Keys");
    ui->menu.takes_keys = true;
    menu_add(&ui->menu, "esc", "close this menu",
             "Press any of these keys, or choose a line and press Enter.", "redraw");
    add_keys(ui);
    add_commands(ui);
}
