#include "scene/challenge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/set.h"
#include "scene/change.h"
#include "scene/document.h"
#include "sim/own/definition.h"

#define USUAL_LASTS 1200
#define USUAL_SEEDS 5
#define USUAL_FORMULA_RADIUS 15
#define USUAL_FORMULA_COST 500

struct challenge challenge_make(void)
{
    return (struct challenge){.entrant = string_copy(""),
                              .wild = string_copy(""),
                              .drive = string_copy(""),
                              .budget = string_copy(""),
                              .score = string_copy(""),
                              .lasts = USUAL_LASTS,
                              .seeds = USUAL_SEEDS,
                              .pass = NAN,
                              .formula_radius = USUAL_FORMULA_RADIUS,
                              .formula_cost = USUAL_FORMULA_COST};
}

struct challenge challenge_copy(const struct challenge *challenge)
{
    struct challenge copy = *challenge;
    copy.entrant = string_copy(challenge->entrant);
    copy.wild = string_copy(challenge->wild);
    copy.drive = string_copy(challenge->drive);
    copy.budget = string_copy(challenge->budget);
    copy.score = string_copy(challenge->score);
    copy.controls = lines_copy(&challenge->controls);
    copy.ranges = COPY_OF(challenge->ranges, challenge->range_count);
    copy.labels = COPY_OF(challenge->labels, challenge->label_count);
    return copy;
}

void challenge_free(struct challenge *challenge)
{
    free(challenge->entrant);
    free(challenge->wild);
    free(challenge->drive);
    free(challenge->budget);
    free(challenge->score);
    lines_free(&challenge->controls);
    free(challenge->ranges);
    free(challenge->labels);
    *challenge = (struct challenge){0};
}

static void write_words(struct text *text, const char *prefix, const char *key, const char *words)
{
    if (*words != '\0') {
        text_add(text, prefix);
        document_write_prose(text, key, words);
    }
}

void challenge_write(const struct challenge *challenge, struct text *text)
{
    char *controls = lines_join(&challenge->controls, ", ");
    const char *const texts[][2] = {{"entrant", challenge->entrant}, {"wild", challenge->wild},
                                    {"drive", challenge->drive},     {"controls", controls},
                                    {"budget", challenge->budget},   {"score", challenge->score}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (texts[i][1][0] != '\0') {
            text_print(text, "%s = %s\n", texts[i][0], texts[i][1]);
        }
    }
    free(controls);
    for (int i = 0; i < challenge->range_count; i++) {
        const struct control_range *range = &challenge->ranges[i];
        text_print(text, "range.%s = %s %s\n", range->key, number_exact(range->low).text,
                   number_exact(range->high).text);
    }
    for (int i = 0; i < challenge->label_count; i++) {
        write_words(text, "label.", challenge->labels[i].key, challenge->labels[i].text);
        write_words(text, "about.", challenge->labels[i].key, challenge->labels[i].about);
    }
    if (challenge->score[0] != '\0') {
        text_print(text, "lasts = %d\nseeds = %d\n", challenge->lasts, challenge->seeds);
    }
    if (!isnan(challenge->pass)) {
        text_print(text, "pass = %s\n", number_exact(challenge->pass).text);
    }
    text_print(text, "formula_radius = %s\nformula_cost = %d\n",
               number_exact_float(challenge->formula_radius).text, challenge->formula_cost);
}

int challenge_entrant(const struct challenge *challenge, const struct setup *setup)
{
    return challenge->entrant[0] != '\0' ? setup_find_species(setup, challenge->entrant) : -1;
}

void challenge_narrow(const struct challenge *challenge, const struct setup *setup,
                      struct target *target)
{
    if (target->scope != SCOPE_DEFINITION && target->owner == EVERY_SPECIES) {
        target->owner =
            challenge->entrant[0] != '\0' ? challenge_entrant(challenge, setup) : EVERY_SPECIES;
    }
}

bool challenge_find(const struct challenge *challenge, const struct setup *setup, const char *name,
                    struct target *target, struct problem *problem)
{
    if (!target_find(setup, name, target, problem)) {
        return false;
    }
    challenge_narrow(challenge, setup, target);
    return true;
}

const char *challenge_written_rule(const struct challenge *challenge, int place)
{
    for (int i = 0; i < challenge->controls.count; i++) {
        if (string_starts_with(challenge->controls.items[i], CONTROL_RULE) && place-- == 0) {
            return challenge->controls.items[i] + strlen(CONTROL_RULE);
        }
    }
    return NULL;
}

uint64_t challenge_species_for_rule(const struct challenge *challenge, const struct setup *start,
                                    const char *rule)
{
    int entrant = challenge_entrant(challenge, start);
    return entrant >= 0 ? set_of(entrant) : change_species_for_rule(start, rule);
}

/* Whoever may write a rule may tune it too, but not give it to a species that it is not meant for.
 */
static bool control_covers(const struct challenge *challenge, const struct setup *start,
                           const struct target *control, const struct target *target)
{
    if (control->scope != SCOPE_DEFINITION) {
        return target_covers(control, target);
    }
    return words_match(control->own_rule, target->own_rule) &&
           (target->owner == EVERY_SPECIES ||
            in_set(challenge_species_for_rule(challenge, start, control->own_rule), target->owner));
}

bool challenge_controls(const struct challenge *challenge, const struct setup *start,
                        const struct target *target)
{
    for (int i = 0; i < challenge->controls.count; i++) {
        struct target control;
        if (target_try(start, challenge->controls.items[i], &control) &&
            control_covers(challenge, start, &control, target)) {
            return true;
        }
    }
    return false;
}

static const struct control_label *find_label(const struct challenge *challenge,
                                              const struct setup *setup,
                                              const struct target *target)
{
    struct target narrowed = *target;
    challenge_narrow(challenge, setup, &narrowed);
    for (int i = 0; i < challenge->label_count; i++) {
        const struct control_label *label = &challenge->labels[i];
        struct target named;
        if (target_try(setup, label->key, &named) && target_covers(&named, &narrowed)) {
            return label;
        }
    }
    return NULL;
}

const char *challenge_label(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target)
{
    const struct control_label *label = find_label(challenge, setup, target);
    return label != NULL && label->text[0] != '\0' ? label->text : NULL;
}

const char *challenge_about(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target)
{
    const struct control_label *label = find_label(challenge, setup, target);
    return label != NULL && label->about[0] != '\0' ? label->about : NULL;
}

const char *challenge_word(const struct challenge *challenge, const char *key, const char *usual)
{
    for (int i = 0; i < challenge->label_count; i++) {
        if (string_equal(challenge->labels[i].key, key)) {
            return challenge->labels[i].text;
        }
    }
    return usual;
}

struct lines challenge_preparations(const struct challenge *challenge, const struct setup *setup)
{
    struct lines changes = {0};
    int entrant = challenge_entrant(challenge, setup);
    for (int i = 0; challenge_written_rule(challenge, i) != NULL; i++) {
        const char *name = challenge_written_rule(challenge, i);
        int rule = setup_find_rule(setup, name);
        if (rule < 0) {
            lines_add(&changes, string_print(CONTROL_RULE "%s=" EMPTY_DEFINITION, name));
        }
        if (entrant >= 0 && !in_set(setup_species_with(setup, rule), entrant)) {
            lines_add(&changes, string_print("%s.%s=on", challenge->entrant, name));
        }
        if (entrant >= 0 && !setup->species[entrant].hold_formulas) {
            lines_add(&changes, string_print("%s.hold_formulas=on", challenge->entrant));
        }
        /* A species that is `like` the entrant would get the student's formula too. */
        for (int other = 0; entrant >= 0 && rule >= 0 && other < setup->species_count; other++) {
            char *change = other != entrant ? change_to_switch(setup, name, other, false) : NULL;
            if (change != NULL) {
                lines_add(&changes, change);
            }
        }
    }
    return changes;
}
