#include "export/csv.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/unicode.h"

bool csv_starts_formula(const char *text)
{
    char *plain = words_plain(text);
    const char *start = plain + strspn(plain, " ");
    char *end = NULL;
    bool is_number = isfinite(strtod(start, &end)) && end > start && *end == '\0' && *start != '+';
    bool starts = *start != '\0' && strchr("=+-@", *start) != NULL && !is_number;
    free(plain);
    return starts;
}

void csv_text(FILE *stream, const char *text)
{
    struct text safe = {0};
    char *printable = unicode_printable(text);
    text_print(&safe, "%s%s", csv_starts_formula(printable) ? "'" : "", printable);
    free(printable);
    /* Where the comma is the decimal sign, spreadsheets split at a semicolon. */
    const char *quote = strpbrk(text_string(&safe), ",;\" ") != NULL ? "\"" : "";
    fputs(quote, stream);
    for (const char *letter = text_string(&safe); *letter != '\0'; letter++) {
        if (*letter == '"') {
            fputc('"', stream);
        }
        fputc(*letter, stream);
    }
    fputs(quote, stream);
    text_free(&safe);
}

void csv_vector(FILE *stream, vec3s vector)
{
    for (int axis = 0; axis < AXES; axis++) {
        /* Adding 0 turns -0 into 0. */
        fprintf(stream, ",%s", number_exact_float(vector.raw[axis] + 0.0F).text);
    }
}

void csv_clock(FILE *stream, int64_t tick, double time)
{
    fprintf(stream, "%" PRId64 ",%s", tick, number_of_seconds(time).text);
}

void csv_agents(FILE *stream, const struct snapshot *snapshot)
{
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        csv_clock(stream, snapshot->tick, snapshot->time);
        fprintf(stream, ",%" PRIu32 ",", animal->id);
        csv_text(stream, snapshot->looks[animal->species]->name);
        csv_vector(stream, animal->position);
        csv_vector(stream, animal->velocity);
        int tile = snapshot_tile_of(snapshot, animal->position);
        fprintf(stream, ",%s,%s\n", tile_name(snapshot->wall.tiles, tile).text,
                activity_names[animal->activity]);
    }
}

void csv_row(FILE *stream, const struct lines *cells)
{
    for (int i = 0; i < cells->count; i++) {
        fputs(i > 0 ? "," : "", stream);
        csv_text(stream, cells->items[i]);
    }
    fputc('\n', stream);
}

void csv_table(FILE *stream, const struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        csv_row(stream, &table->rows[i]);
    }
}
