#include "export/cast.h"

static void write_json_string(FILE *stream, const char *string)
{
    fputc('"', stream);
    for (const unsigned char *byte = (const unsigned char *)string; *byte != '\0'; byte++) {
        if (*byte < ' ') {
            fprintf(stream, "\\u%04x", *byte);
        } else {
            fprintf(stream, "%s%c", *byte == '"' || *byte == '\\' ? "\\" : "", *byte);
        }
    }
    fputc('"', stream);
}

void cast_begin(FILE *stream, int width, int height, const char *title)
{
    fprintf(stream, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", width, height);
    write_json_string(stream, title);
    fputs(", \"env\": {\"TERM\": \"xterm-256color\"}}\n", stream);
}

static void add_ink(struct text *text, struct ink ink)
{
    static const char *const emphases[] = {"", ";1", "", ";7"};
    int color =
        hue_number((enum hue)ink.hue, (struct tone){.is_dim = ink.emphasis == EMPHASIS_DIM});
    text_print(text, "\033[0%s", emphases[ink.emphasis]);
    if (color >= 0) {
        text_print(text, ";38;5;%d", color);
    }
    text_add(text, "m");
}

void cast_frame(FILE *stream, double seconds, const struct canvas *canvas)
{
    struct text text = {0};
    struct ink ink = INK_PLAIN;
    text_add(&text, "\033[?25l");
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const struct cell *cell = &canvas->cells[i];
        if (i % canvas->width == 0) {
            text_print(&text, "\033[%dH", i / canvas->width + 1);
        }
        bool shows = cell->glyph != ' ' || cell->ink.emphasis == EMPHASIS_REVERSE ||
                     ink.emphasis == EMPHASIS_REVERSE;
        if (shows && (cell->ink.hue != ink.hue || cell->ink.emphasis != ink.emphasis)) {
            ink = cell->ink;
            add_ink(&text, ink);
        }
        cell_write(cell, &text);
    }
    add_ink(&text, INK_PLAIN);
    /* Playback may stop after any frame, so each frame shows the cursor again. */
    text_add(&text, "\033[?25h");
    fprintf(stream, "[%.4f, \"o\", ", seconds);
    write_json_string(stream, text_string(&text));
    fputs("]\n", stream);
    text_free(&text);
}
