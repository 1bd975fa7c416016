/* The half of setting.h that turns values back into text. */
#include "base/setting.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/number.h"
#include "sim/look.h"

static void write_set(const struct setting *row, uint64_t set, const char *const *names,
                      struct text *text)
{
    const char *separator = "";
    for (int i = 0; names[i] != NULL; i++) {
        if (set >> i & 1) {
            text_print(text, "%s%s", separator, names[i]);
            separator = " ";
        }
    }
    text_add(text, set == 0 ? row->initial : "");
}

static void write_size(const vec3s *size, struct text *text)
{
    text_print(text, "%s %s %s", number_exact_float(size->x).text, number_exact_float(size->y).text,
               number_exact_float(size->z).text);
}

static void write_number(const struct setting *row, float number, struct text *text)
{
    bool none = row->can_be_none && number >= NO_LIMIT;
    text_print(text, "%s", none ? "none" : number_exact_float(number).text);
}

void setting_write(const struct setting *row, const void *place, const char *const *names,
                   struct text *text)
{
    const struct tiles *tiles = place;
    char *const *string = place;
    switch (row->type) {
    case SETTING_NUMBER:
        write_number(row, *(const float *)place, text);
        break;
    case SETTING_WHOLE:
        text_print(text, "%d", *(const int *)place);
        break;
    case SETTING_SWITCH:
        text_add(text, *(const bool *)place ? "on" : "off");
        break;
    case SETTING_CHOICE:
        text_add(text, row->choices[*(const int *)place]);
        break;
    case SETTING_SPECIES:
    case SETTING_TRAITS:
        write_set(row, *(const uint64_t *)place, names, text);
        break;
    case SETTING_SEED:
        text_print(text, "%" PRId64, *(const int64_t *)place);
        break;
    case SETTING_SIZE:
        write_size(place, text);
        break;
    case SETTING_TILES:
        text_print(text, "%dx%d", tiles->columns, tiles->rows);
        break;
    case SETTING_SHAPE:
        shape_write(place, text);
        break;
    case SETTING_PROSE:
        words_write_prose(text, *string);
        break;
    case SETTING_SPRITE:
        text_add(text, *string);
        break;
    }
}

void setting_write_range(const struct setting *row, struct text *text)
{
    static const char *const forms[] = {[SETTING_SWITCH] = "on or off",
                                        [SETTING_SPECIES] = "names of species",
                                        [SETTING_TRAITS] = "names of traits",
                                        [SETTING_SEED] = "a whole number",
                                        [SETTING_SIZE] = "X Y Z",
                                        [SETTING_TILES] = "COLSxROWS",
                                        [SETTING_SHAPE] = "a shape",
                                        [SETTING_PROSE] = "text",
                                        [SETTING_SPRITE] = "a sprite"};
    if (row->type == SETTING_NUMBER || row->type == SETTING_WHOLE) {
        text_print(text, "%s to %s%s", number_exact(row->low).text, number_exact(row->high).text,
                   row->can_be_none ? ", or none" : "");
    } else if (row->type == SETTING_CHOICE) {
        char *choices = words_list(row->choices);
        text_add(text, choices);
        free(choices);
    } else {
        text_add(text, forms[row->type]);
    }
}

bool setting_as_number(const struct setting *row, const void *place, double *number)
{
    switch (row->type) {
    case SETTING_NUMBER:
        /* Through its digits, so that a typed 0.1 equals 0.1 and not the float nearest to it. */
        *number = strtod(number_exact_float(*(const float *)place).text, NULL);
        return true;
    case SETTING_WHOLE:
    case SETTING_CHOICE:
        *number = *(const int *)place;
        return true;
    case SETTING_SWITCH:
        *number = *(const bool *)place;
        return true;
    case SETTING_SEED:
        *number = (double)*(const int64_t *)place;
        return true;
    default:
        return false;
    }
}
