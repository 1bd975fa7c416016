#include "ui/editor_panel.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "sim/own/own_rule.h"
#include "sim/own/rulebook.h"
#include "ui/editor_commands.h"
#include "ui/editor_words.h"

#define HELP_ROWS 2
#define FEWEST_TEXT_ROWS 2
#define MOST_SHARE 0.5 /* of the pane's rows */
#define WRAPPED_INDENT 4
#define VALUE_COLUMN 50
#define VECTOR_COLUMNS 26
#define NUMBER_COLUMNS 9

/* Writes the lines a character at a time, so that it knows where the cursor and the mistake land.
 */
struct pen {
    struct pane pane;
    int x;
    int y;
    int cursor_row;
    bool has_marks; /* under this row */
};

static void next_row(struct pen *pen, int x)
{
    pen->x = x;
    pen->y += pen->has_marks ? 2 : 1;
    pen->has_marks = false;
}

/* A mistake is marked in the row under it too, for a screen with no color. */
static void put_text(struct pen *pen, const char *text, struct ink ink, bool is_wrong)
{
    if (pen->x + unicode_string_width(text) > pen->pane.width && pen->x > WRAPPED_INDENT) {
        next_row(pen, WRAPPED_INDENT);
    }
    if (is_wrong) {
        pane_put(pen->pane, pen->x, pen->y + 1, '^', INK_WARNING);
        pen->has_marks = true;
    }
    pane_text(pen->pane, pen->x, pen->y, ink, text);
    pen->x += unicode_string_width(text);
}

/* With any accents that combine with it. */
static const char *end_of_character(const char *first)
{
    const char *end = first;
    unicode_next(&end);
    for (const char *next = end; *next != '\0' && unicode_width(unicode_next(&next)) == 0;) {
        end = next;
    }
    return end;
}

static struct ink ink_at(const char *line, size_t place)
{
    size_t key = strcspn(line, "=");
    if (place >= strcspn(line, ";#")) {
        return INK_FAINT;
    }
    return line[key] == '=' && place <= key ? INK(HUE_CYAN, EMPHASIS_NONE) : INK_BOLD;
}

static void write_line(struct pen *pen, const struct editor *editor, int row)
{
    char *line = string_print("%s ", text_string(&editor->lines[row]));
    struct text_place mistake = editor->mistake.place;
    bool has_mistake = editor->has_mistake && mistake.is_known && mistake.line == row;
    for (size_t place = 0; line[place] != '\0';) {
        size_t end = (size_t)(end_of_character(line + place) - line);
        char *character = string_copy_part(line + place, end - place);
        bool is_cursor = row == editor->row && editor->cursor >= place && editor->cursor < end;
        bool is_wrong = has_mistake && (int)place >= mistake.start &&
                        (int)place < mistake.start + larger_int(mistake.length, 1);
        struct ink ink = is_wrong ? INK_WARNING : ink_at(line, place);
        put_text(pen, character, is_cursor ? INK_CHOSEN : ink, is_wrong);
        pen->cursor_row = is_cursor ? pen->y : pen->cursor_row;
        free(character);
        place = end;
    }
    free(line);
}

static bool runs_as_typed(const struct ui *ui, const struct definition_line *line)
{
    struct definition_lines lines =
        definition_split(setup_rule_text(sandbox_setup(ui->sandbox), ui->editor.name));
    int place = definition_find_key(&lines, line->key);
    bool is_same = place >= 0 && string_equal(lines.items[place].value, line->value);
    definition_lines_free(&lines);
    return is_same;
}

/* NULL unless the line names a let or a memory whose value is known. */
static const struct row *value_of_line(const struct ui *ui, int row)
{
    const struct inspection *inspection = ui->measures[ui->sandbox->side].inspection;
    struct definition_lines lines = definition_split(text_string(&ui->editor.lines[row]));
    const struct row *fact = NULL;
    if (inspection != NULL && lines.count > 0 && own_key_of(lines.items[0].key) >= KEY_LET &&
        strchr(lines.items[0].key, '.') != NULL && runs_as_typed(ui, &lines.items[0])) {
        char *label = string_print("%s%s", ui->editor.name, strchr(lines.items[0].key, '.'));
        fact = rows_find(&inspection->facts, label);
        free(label);
    }
    definition_lines_free(&lines);
    return fact;
}

/* Its place does not depend on its digits, so that the lines stand still while it changes. */
static void write_value(struct pen *pen, const struct row *fact)
{
    int width = fact->value[0] == '(' ? VECTOR_COLUMNS : NUMBER_COLUMNS;
    if (pen->x + width > pen->pane.width) {
        next_row(pen, WRAPPED_INDENT);
    }
    int x = smaller_int(pen->pane.width - width, larger_int(pen->x, VALUE_COLUMN));
    pane_print(pen->pane, larger_int(x, 0), pen->y, INK_GOOD, "is %s", fact->value);
}

static struct pen write_lines(struct pane pane, const struct ui *ui, int first_row)
{
    const struct editor *editor = &ui->editor;
    struct pen pen = {pane, .y = -first_row};
    for (int row = 0; row < editor->line_count; row++) {
        write_line(&pen, editor, row);
        if (value_of_line(ui, row) != NULL) {
            write_value(&pen, value_of_line(ui, row));
        }
        if (row == editor->line_count - 1 && row != editor->row) {
            pane_text(pane, 0, pen.y, INK_DIM, "(down for a new line)");
        }
        next_row(&pen, 0);
    }
    return pen;
}

int editor_panel_rows(const struct ui *ui, struct pane pane)
{
    int wanted = write_lines(pane_unseen(pane.width - 2), ui, 0).y;
    int most = (int)(MOST_SHARE * pane.height) - 1 - HELP_ROWS;
    return 1 + larger_int(smaller_int(wanted, most), FEWEST_TEXT_ROWS) + HELP_ROWS;
}

static void write_species(struct text *title, const struct setup *setup, uint64_t species)
{
    struct text names = {0};
    int count = 0;
    for (int i = 0; i < setup->species_count; i++) {
        if (in_set(species, i)) {
            text_join(&names, ", ", look_label(&setup->species[i].look));
            count++;
        }
    }
    text_print(title, " for %.40s",
               count > 1 && count == setup->species_count ? "all species" : text_string(&names));
    text_free(&names);
}

static struct pane draw_heading(struct pane pane, const struct ui *ui)
{
    const struct editor *editor = &ui->editor;
    const struct setup *setup = sandbox_setup(ui->sandbox);
    struct text title = {0};
    text_print(&title, "rule %s", editor->name);
    write_species(&title, setup, editor->species);
    struct pane rest = pane_heading(pane, text_string(&title));
    int x = unicode_string_width(text_string(&title)) + 5;
    if (editor_is_running(editor, setup)) {
        x = pane_text(pane, x, 0, INK_GOOD, " running ");
    } else if (editor->line_count > 1) {
        x = pane_text(pane, x, 0, INK_WARNING,
                      editor->has_mistake ? " not run " : " Enter runs this ");
    }
    if (editor_shows_values(ui)) {
        pane_print(pane, x + 1, 0, INK_PLAIN, " values are for @, animal %" PRIu32 " ",
                   ui->inspected);
    }
    text_free(&title);
    return rest;
}

static void draw_help(struct pane pane, const struct ui *ui)
{
    if (ui->editor.has_mistake) {
        pane_prose(pane, 0, 0, INK_WARNING, ui->editor.mistake.text);
        return;
    }
    struct word_help help = editor_word_help(&ui->editor, sandbox_setup(ui->sandbox));
    int y = pane_prose(pane, 0, 0, INK_PLAIN, help.meaning);
    if (*help.completions != '\0') {
        struct pane row = pane_row(pane, smaller_int(y, pane.height - 1));
        pane_fill(row, ' ', INK_PLAIN);
        pane_prose(row, pane_text(row, 0, 0, INK_KEY, "tab "), 0, INK_FAINT, help.completions);
    }
    free(help.meaning);
    free(help.completions);
}

void editor_panel_draw(struct pane pane, const struct ui *ui)
{
    pane = draw_heading(pane_part(pane, 1, 0, pane.width - 2, pane.height), ui);
    int needed = ui->editor.has_mistake
                     ? pane_prose(pane_unseen(pane.width), 0, 0, INK_PLAIN, ui->editor.mistake.text)
                     : 0;
    draw_help(pane_cut_bottom(&pane, smaller_int(larger_int(needed, HELP_ROWS), pane.height - 1)),
              ui);
    struct pen measured = write_lines(pane_unseen(pane.width), ui, 0);
    int first_row = clamp_int(measured.cursor_row + 2 - pane.height, 0,
                              larger_int(measured.y - pane.height, 0));
    write_lines(pane, ui, smaller_int(first_row, measured.cursor_row));
}
