/* Reading a rule's lines. */
#include "sim/own/own_rule.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/herd.h"
#include "sim/own/answer.h"
#include "sim/own/rule_names.h"

const struct key_help own_rule_keys[KEY_UNKNOWN] = {
    [KEY_FORCE] = {"force", "force = V: which way the rule pushes, and how hard"},
    [KEY_WHEN] = {"when", "when = T: the rule pushes only while T is true"},
    [KEY_RADIUS] = {"radius", "radius = NUMBER: how far the rule looks; 5 if left out"},
    [KEY_SEES] = {"sees", "sees = kin, all, or names of species: who counts as a neighbor"},
    [KEY_ABOUT] = {"about", "about = TEXT: what the rule is for"},
    [KEY_CLAIMS] = {"claims", "claims = T: while T is true, the other rules are silenced"},
    [KEY_ACTIVITY] = {"activity", "activity = fleeing or hunting: lets a fish sprint"},
    [KEY_SETTING] = {"setting.", "setting.NAME = NUMBER: a number that the arrow keys can tune"},
    [KEY_LET] = {"let.", "let.NAME = FORMULA: a name for a part, for other lines to use"},
    [KEY_MEMORY] = {"memory.", "memory.NAME = FORMULA: what NAME will be at the next tick"},
    [KEY_START] = {"start.", "start.NAME = FORMULA: the first value of a memory; 0 if left out"},

};

const struct setting own_radius_row = RADIUS_SETTING("radius", "5", "how far it looks");
const struct setting own_number_row =
    NUMBER("", "0", -NO_LIMIT, NO_LIMIT, 0, NULL, "a number in its formulas");

struct reader {
    struct own_rule *own;
    struct rule_names names;
    struct definition_lines lines;
    const struct definition_line *line;
    enum own_key key;
    const char *name; /* what follows the key's dot */
    struct problem problem;
};

enum own_key own_key_of(const char *typed)
{
    size_t length = strcspn(typed, ".");
    char *start = string_copy_part(typed, length + (typed[length] == '.'));
    enum own_key key = KEY_FORCE;
    while (key < KEY_UNKNOWN && !words_match(own_rule_keys[key].key, start)) {
        key++;
    }
    free(start);
    return key;
}

static void go_to_line(struct reader *reader, int place)
{
    reader->line = &reader->lines.items[place];
    reader->key = own_key_of(reader->line->key);
    const char *dot = strchr(reader->line->key, '.');
    reader->name = dot != NULL ? dot + 1 : "";
}

/* Gives each line to `read`, and keeps the first mistake. */
static void read_lines(struct reader *reader, bool (*read)(struct reader *reader))
{
    for (int i = 0; i < reader->lines.count; i++) {
        go_to_line(reader, i);
        if (!read(reader) && reader->own->mistake == NULL) {
            reader->own->mistake = COPY_OF(&reader->problem, 1);
        }
    }
}

/* ---- The first pass: names, settings, and the shape of the memory ---- */

static void refuse_key(struct reader *reader)
{
    const char *typed = reader->line->key;
    const char *gap = typed + strcspn(typed, " .");
    const char *name = *gap != '\0' ? gap + strspn(gap, " .") : "NAME";
    struct guess guess = {.typed = typed};
    for (int key = 0; key < KEY_UNKNOWN; key++) {
        const char *known = own_rule_keys[key].key;
        char offered[WORD_ROOM];
        snprintf(offered, sizeof offered, "%s%s", known, key >= KEY_SETTING ? name : "");
        guess_offer(&guess, offered);
    }
    struct phrase phrase;
    if (typed[0] == '\0' && reader->line->value[0] == '[') {
        problem_set(&reader->problem,
                    "a heading in square brackets belongs only in a file; take this line out");
    } else if (typed[0] == '\0') {
        problem_set(
            &reader->problem,
            "this line does not say what it gives; start it with `force =` or `memory.NAME =`");
    } else if (words_match(typed, "weight")) {
        problem_set(&reader->problem,
                    "the weight belongs to each species; tune %s.weight, or multiply the force",
                    reader->own->rule.name);
    } else if (words_match(typed, "color") || words_match(typed, "paint")) {
        problem_set(&reader->problem, "a rule cannot set a color; keep a number with `memory.NAME "
                                      "= ...`, and then P paints by it");
    } else if (phrase_find(typed, &phrase) && phrase.word <= WORD_SPEED) {
        problem_set(&reader->problem,
                    "a rule cannot set `%s`, it can only push; write `force = ...`", typed);
    } else {
        problem_set_unknown(&reader->problem, "key", &guess,
                            "use force, when, radius, sees, setting.NAME, let.NAME or memory.NAME");
    }
}

int own_rule_find_memory(const struct own_rule *own, const char *name)
{
    for (int i = 0; i < own->memory_count; i++) {
        if (words_match(own->memories[i].name, name)) {
            return i;
        }
    }
    return -1;
}

static struct own_memory *memory_named(struct own_rule *own, const char *name)
{
    int place = own_rule_find_memory(own, name);
    return place >= 0 ? &own->memories[place] : NULL;
}

/* In a rule called `position`, a memory `x` would change what `position.x` means to other rules. */
static bool would_hide_axis(const struct reader *reader)
{
    static const char *const axes[] = {"x", "y", "z", NULL};
    return reader->key >= KEY_MEMORY && words_find(axes, reader->name) >= 0 &&
           word_is_reserved(reader->own->rule.name);
}

static bool check_new_name(struct reader *reader)
{
    const char *name = reader->name;
    struct own_rule *own = reader->own;
    bool is_taken = own_rule_find_memory(own, name) >= 0;
    for (int i = 0; i < own->setting_count; i++) {
        is_taken |= words_match(own->settings[i].name, name);
    }
    for (int i = 0; i < own->let_count; i++) {
        is_taken |= words_match(own->lets[i].name, name);
    }
    if (word_is_reserved(name) || would_hide_axis(reader) ||
        (reader->key != KEY_LET && words_match(name, "weight"))) {
        return FAIL(&reader->problem,
                    "`%s` has a meaning already; choose another name, such as `my_%s`", name, name);
    }
    return own_name_check(name, "", &reader->problem) &&
           (!is_taken ||
            FAIL(&reader->problem, "this rule has a `%s` already; choose another name", name));
}

/* About a tenth of the number, as a power of ten. */
static double step_for(float number)
{
    return number != 0 ? pow(10, floor(log10(fabs((double)number) / 4.99))) : 0.1;
}

static void set_row(struct own_rule *own, int row, float initial, const char *help)
{
    struct own_setting *setting = &own->settings[row];
    struct setting *made = &own->rule.settings[row];
    *made = row == OWN_RADIUS ? own_radius_row : own_number_row;
    setting->initial = number_exact_float(initial);
    string_replace(&setting->help, help[0] != '\0' ? help : made->help);
    made->name = setting->name;
    made->initial = setting->initial.text;
    made->help = setting->help;
    made->step = row == OWN_RADIUS ? made->step : step_for(initial);
}

static bool read_setting(struct reader *reader, int row)
{
    float initial = 0;
    bool good = setting_read(row == OWN_RADIUS ? &own_radius_row : &own_number_row,
                             reader->line->value, NULL, &initial, &reader->problem);
    set_row(reader->own, row, initial, reader->line->comment);
    return good || definition_blame_value(reader->line, &reader->problem);
}

/* The place for the line's name, or NULL if the rule has no room for it. */
static char *place_for_name(struct reader *reader)
{
    struct own_rule *own = reader->own;
    if (reader->key == KEY_SETTING && own->setting_count <= OWN_SETTING_LIMIT) {
        return own->settings[own->setting_count++].name;
    }
    if (reader->key == KEY_LET && own->let_count < LET_LIMIT) {
        return own->lets[own->let_count++].name;
    }
    if (reader->key >= KEY_MEMORY && own->memory_count < RULE_MEMORY_LIMIT) {
        return own->memories[own->memory_count++].name;
    }
    problem_set(&reader->problem,
                "that is one too many; keep to %d settings, %d lets and %d numbers of memory",
                OWN_SETTING_LIMIT, LET_LIMIT, RULE_MEMORY_LIMIT);
    return NULL;
}

static bool declare_name(struct reader *reader)
{
    if (reader->key >= KEY_MEMORY && own_rule_find_memory(reader->own, reader->name) >= 0) {
        return true;
    }
    char *place = check_new_name(reader) ? place_for_name(reader) : NULL;
    if (place == NULL) {
        return definition_blame_key(reader->line, &reader->problem);
    }
    snprintf(place, OWN_NAME_ROOM, "%s", reader->name);
    return reader->key != KEY_SETTING || read_setting(reader, reader->own->setting_count - 1);
}

static bool read_sees(struct reader *reader)
{
    static const struct setting row = SETTING(SETTING_SPECIES, "sees", "kin", "");
    const char *names[SPECIES_LIMIT + 1];
    setup_species_names(reader->names.setup, names);
    if (words_match(reader->line->value, "all")) {
        reader->own->sees = UINT64_MAX;
        return true;
    }
    return setting_read(&row, reader->line->value, names, &reader->own->sees, &reader->problem) ||
           definition_blame_value(reader->line, &reader->problem);
}

static bool read_activity(struct reader *reader)
{
    static const char *const names[] = {"fleeing", "hunting", NULL};
    if (words_find(names, reader->line->value) < 0) {
        problem_set_not_listed(&reader->problem, "activity", reader->line->value, names);
        return definition_blame_value(reader->line, &reader->problem);
    }
    reader->own->activity = (enum activity)words_find(activity_names, reader->line->value);
    return true;
}

static bool declare_line(struct reader *reader)
{
    if (reader->key == KEY_UNKNOWN) {
        refuse_key(reader);
    }
    if (reader->key == KEY_UNKNOWN ||
        !definition_line_is_new(&reader->lines, (int)(reader->line - reader->lines.items),
                                &reader->problem)) {
        return definition_blame_key(reader->line, &reader->problem);
    }
    bool serves_as_help = reader->key == KEY_FORCE && reader->own->about[0] == '\0';
    if (reader->key == KEY_ABOUT || serves_as_help) {
        string_replace(&reader->own->about, reader->line->value);
    }
    switch (reader->key) {
    case KEY_RADIUS:
        return read_setting(reader, OWN_RADIUS);
    case KEY_SEES:
        return read_sees(reader);
    case KEY_ACTIVITY:
        return read_activity(reader);
    default:
        return reader->key < KEY_SETTING || declare_name(reader);
    }
}

static void note_use(struct reader *reader, const struct formula *formula, const struct node *node)
{
    struct own_rule *own = reader->own;
    bool is_for_pairs = node_is_in_sum(formula, node) || word_is_sum(node->phrase.word);
    own->has_sums |= is_for_pairs;
    own->uses_age |= node->phrase.word == WORD_AGE;
    own->subjects |= 1U << node->phrase.subject;
    own->node_count++;
    own->pair_nodes += is_for_pairs;
    own->slow_pair_nodes +=
        is_for_pairs && (reader->key == KEY_START || node_is_slow(formula, node));
    if (node->phrase.word == WORD_MEMORY) {
        own->reads[memory_column_rule(node->detail)] = true;
    }
}

/* Each use of chance gets a number of its own, from which its dice are made. */
static bool read_formula(struct reader *reader, struct formula *formula)
{
    if (!definition_read_formula(reader->line, formula, &reader->names.dialect, &reader->problem)) {
        return false;
    }
    char key[WORD_ROOM];
    words_fold(reader->line->key, key);
    for (int i = 0; i < formula->count; i++) {
        struct node *node = &formula->nodes[i];
        note_use(reader, formula, node);
        if (word_is_random(node->phrase.word)) {
            node->detail = (int)(hash_mix(hash_text(key), (uint64_t)i) & INT32_MAX);
        }
    }
    return true;
}

static bool read_let(struct reader *reader)
{
    struct own_rule *own = reader->own;
    bool good = true;
    for (int i = 0; reader->key == KEY_LET && i < own->let_count; i++) {
        if (words_match(own->lets[i].name, reader->name)) {
            reader->names.known_lets = i;
            good = read_formula(reader, &own->lets[i].formula);
            reader->names.known_lets = own->let_count;
        }
    }
    return good;
}

/* A start can use the lets that need no memory. The others wait for the second pass. */
static bool try_let(struct reader *reader)
{
    read_let(reader);
    return true;
}

static bool read_start(struct reader *reader)
{
    struct own_memory *memory =
        reader->key == KEY_START ? memory_named(reader->own, reader->name) : NULL;
    if (memory == NULL || !read_formula(reader, &memory->start)) {
        return memory == NULL;
    }
    memory->type = formula_root(&memory->start)->type == TYPE_VECTOR ? TYPE_VECTOR : TYPE_NUMBER;
    int numbers = 0;
    for (int i = 0; i < reader->own->memory_count; i++) {
        numbers += type_width(reader->own->memories[i].type);
    }
    if (numbers > RULE_MEMORY_LIMIT) {
        memory->type = TYPE_NUMBER;
        problem_set(&reader->problem,
                    "that is too much memory; keep to %d numbers, where a vector counts as 3",
                    RULE_MEMORY_LIMIT);
        return definition_blame_key(reader->line, &reader->problem);
    }
    return true;
}

static void lay_out_memory(struct own_rule *own)
{
    static const char *const endings[] = {".x", ".y", ".z"};
    int count = 0;
    for (int i = 0; i < own->memory_count; i++) {
        struct own_memory *memory = &own->memories[i];
        memory->first = count;
        for (int axis = 0; axis < type_width(memory->type); axis++) {
            char name[sizeof own->number_names[0]];
            snprintf(name, sizeof name, "%s%s", memory->name,
                     memory->type == TYPE_VECTOR ? endings[axis] : "");
            own->rule.memory[count] = memcpy(own->number_names[count], name, sizeof name);
            count++;
        }
    }
}

static struct reader reader_begin(struct own_rule *own, const struct setup *setup, int place)
{
    return (struct reader){own, rule_names_of(setup, own, place),
                           .lines = definition_split(own->definition.text)};
}

void own_rule_declare(struct own_rule *own, const struct setup *setup, int place)
{
    own->rule.steer = own_rule_steer;
    own->about = string_copy("");
    words_fold(own->rule.name, own->dice_purpose);
    snprintf(own->settings[own->setting_count++].name, OWN_NAME_ROOM, "%s", own_radius_row.name);
    set_row(own, OWN_RADIUS, strtof(own_radius_row.initial, NULL), "");

    struct reader reader = reader_begin(own, setup, place);
    read_lines(&reader, declare_line);
    own->rule.help = own->about;
    reader.names.known_lets = own->let_count;
    reader.names.has_memory = false;
    read_lines(&reader, try_let);
    read_lines(&reader, read_start);
    lay_out_memory(own);
    definition_lines_free(&reader.lines);
}

/* ---- The second pass: the formulas ---- */

static bool read_typed(struct reader *reader, struct formula *formula, enum type type)
{
    if (!read_formula(reader, formula)) {
        return false;
    }
    const struct node *root = formula_root(formula);
    if (node_expect(formula, root, type, reader->line->key, &reader->problem)) {
        return true;
    }
    if (reader->key == KEY_MEMORY && root->type == TYPE_VECTOR) {
        problem_set(&reader->problem,
                    "`%s` is a number unless its start is a vector; add a line `start.%s = "
                    "vector(0, 0, 0)`",
                    reader->name, reader->name);
    }
    return definition_blame_value(reader->line, &reader->problem);
}

static bool read_line(struct reader *reader)
{
    struct own_rule *own = reader->own;
    struct own_memory *memory = memory_named(own, reader->name);
    switch (reader->key) {
    case KEY_FORCE:
        return read_typed(reader, &own->force, TYPE_VECTOR);
    case KEY_WHEN:
        return read_typed(reader, &own->when, TYPE_TRUTH);
    case KEY_CLAIMS:
        return read_typed(reader, &own->claims, TYPE_TRUTH);
    case KEY_MEMORY:
        return memory == NULL || read_typed(reader, &memory->next, memory->type);
    default:
        return true;
    }
}

void own_rule_read(struct own_rule *own, const struct setup *setup, int place)
{
    struct reader reader = reader_begin(own, setup, place);
    read_lines(&reader, read_let);
    read_lines(&reader, read_line);
    definition_lines_free(&reader.lines);
}

void own_rule_free(struct own_rule *own)
{
    for (int i = 0; i < own->setting_count; i++) {
        free(own->settings[i].help);
    }
    for (int i = 0; i < own->let_count; i++) {
        formula_free(&own->lets[i].formula);
    }
    for (int i = 0; i < own->memory_count; i++) {
        formula_free(&own->memories[i].start);
        formula_free(&own->memories[i].next);
    }
    formula_free(&own->when);
    formula_free(&own->force);
    formula_free(&own->claims);
    free(own->definition.text);
    free(own->mistake);
    free(own->about);
}
