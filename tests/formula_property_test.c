/* Random formulas in random worlds: the evaluator that works in lanes has to give the plain one's
 * bits. FORMULA_SEED picks other formulas, and FORMULA_ROUNDS more of them. */
#include <stdlib.h>

#include "base/memory.h"
#include "formula/vocabulary.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/machines.h"
#include "support/shell.h"

#define ROUNDS 400
#define TICKS 3

struct writer {
    struct dice dice;
    struct text text;
    bool is_in_sum;
    bool has_names; /* the lets and the memory */
};

static void write_value(struct writer *writer, enum type type, int depth);

static int pick(struct writer *writer, int count)
{
    return dice_pick(&writer->dice, count);
}

#define ONE_OF(writer, ...) one_of(writer, (const char *const[]){__VA_ARGS__, NULL})

static const char *one_of(struct writer *writer, const char *const *list)
{
    int count = 0;
    while (list[count] != NULL) {
        count++;
    }
    return list[pick(writer, count)];
}

static const char *own_name(struct writer *writer, enum type type)
{
    if (writer->is_in_sum && type != TYPE_TRUTH && pick(writer, 2) == 0) {
        return type == TYPE_VECTOR ? "other.way" : ONE_OF(writer, "other.mood", "other.first.mood");
    }
    return type == TYPE_TRUTH ? "flag"
                              : (type == TYPE_VECTOR ? ONE_OF(writer, "aim", "way", "second.way")
                                                     : ONE_OF(writer, "size", "mood", "knob"));
}

static void write_name(struct writer *writer, enum type type)
{
    if (type == TYPE_NUMBER && pick(writer, 4) == 0) {
        text_add(&writer->text, ONE_OF(writer, "0", "1", "2", "0.5", "3.7", "1e-6", "1e6", "1e30",
                                       "3e38", "1e-40"));
        return;
    }
    if (writer->has_names && pick(writer, 4) == 0) {
        text_add(&writer->text, own_name(writer, type));
        return;
    }
    bool wants_neighbor = writer->is_in_sum && pick(writer, 3) > 0;
    struct phrase phrase;
    while (!phrase_at(pick(writer, 200), &phrase) || phrase.word >= WORD_SUM ||
           word_rows[phrase.word].gives != type ||
           phrase_is_of_neighbor(phrase) != wants_neighbor) {
        /* Draw again. */
    }
    char name[WORD_ROOM];
    phrase_write_name(phrase, name);
    text_add(&writer->text, name);
}

/* N, V and T stand for a number, a vector and a truth; inside [ ] they are in a sum. */
static const char *pick_form(struct writer *writer, enum type type)
{
    bool sums = !writer->is_in_sum && pick(writer, 3) == 0;
    if (type == TYPE_TRUTH) {
        return sums ? "nearest[T]"
                    : ONE_OF(writer, "(N < N)", "(N <= N)", "(N > N)", "(N >= N)", "(N = N)",
                             "(N != N)", "(not T)", "(T and T)", "(T or T)", "if(T, T, T)");
    }
    if (type == TYPE_VECTOR) {
        return sums ? ONE_OF(writer, "sum[V]", "mean[V]", "min[V]", "max[V where T]", "nearest[V]",
                             "mean[V where T]")
                    : ONE_OF(writer, "(V + V)", "(V - V)", "(N * V)", "(V * N)", "(V / N)", "(-V)",
                             "steer(V)", "unit(V)", "clip(V, N)", "cross(V, V)", "vector(N, N, N)",
                             "abs(V)", "smaller(V, V)", "larger(V, N)", "if(T, V, V)",
                             "rotate(V, N)", "random_direction()");
    }
    return sums ? ONE_OF(writer, "sum[N]", "mean[N]", "min[N where T]", "max[N]",
                         "nearest[N where T]", "count()", "count[where T]", "sum[T]")
                : ONE_OF(writer, "(N + N)", "(N - N)", "(N * N)", "(N / N)", "(N^N)", "(N^2)",
                         "(-N)", "V.x", "V.y", "V.z", "length(V)", "dot(V, V)", "abs(N)", "sqrt(N)",
                         "exp(N)", "sin(N)", "cos(N)", "mod(N, N)", "smaller(N, N)", "larger(N, T)",
                         "if(T, N, N)", "angle(V, V)", "random()");
}

static void write_value(struct writer *writer, enum type type, int depth)
{
    if (depth == 0 || pick(writer, 6) == 0) {
        write_name(writer, type);
        return;
    }
    static const char letters[] = "NVT";
    for (const char *form = pick_form(writer, type); *form != '\0'; form++) {
        if (strchr(letters, *form) != NULL) {
            write_value(writer, (enum type)(strchr(letters, *form) - letters), depth - 1);
        } else if (*form == '[' || *form == ']') {
            writer->is_in_sum = *form == '[';
            text_add(&writer->text, writer->is_in_sum ? "(" : ")");
        } else {
            text_add_letter(&writer->text, *form);
        }
    }
}

static void write_line(struct writer *writer, const char *key, enum type type)
{
    text_print(&writer->text, "%s = ", key);
    write_value(writer, type, 1 + pick(writer, 3));
    text_add(&writer->text, "\n");
}

static void write_rule(struct writer *writer, const char *name)
{
    text_print(&writer->text, "[rule %s]\nsetting.knob = 1.5\nsees = %s\n", name,
               ONE_OF(writer, "kin", "kin", "all", "pike", "fish eel"));
    text_print(&writer->text, "radius = %s\n", ONE_OF(writer, "0", "1", "4", "4", "9", "100"));
    writer->has_names = false;
    write_line(writer, "let.size", TYPE_NUMBER);
    write_line(writer, "let.aim", TYPE_VECTOR);
    write_line(writer, "let.flag", TYPE_TRUTH);
    write_line(writer, "start.way", TYPE_VECTOR);
    writer->has_names = true;
    write_line(writer, "memory.way", TYPE_VECTOR);
    write_line(writer, "memory.mood", TYPE_NUMBER);
    write_line(writer, "force", TYPE_VECTOR);
    if (pick(writer, 2) == 0) {
        write_line(writer, "when", TYPE_TRUTH);
        write_line(writer, "claims", TYPE_TRUTH);
        text_add(&writer->text, "activity = fleeing\n");
    }
}

static void write_species(struct writer *writer, const char *name, int count)
{
    text_print(&writer->text,
               "[species %s]\ncount = %d\nfirst = on\nmax_force = 7\nvariation = "
               "0.2\nneighbor_count = 3\n",
               name, count);
    static const char *const choices[][5] = {
        {"second = on", "second = off", "cohesion = on", "second.radius = 4"},
        {"neighbors = radius", "neighbors = radius", "neighbors = nearest", "neighbors = fixed"},
        {"view_angle = 360", "view_angle = 200"},
        {"max_speed = 5", "max_speed = none"},
        {"motion = point", "motion = fish"},
        {"traits = max_speed, first", "burn = 0.1", "divide.rate = 1",
         "agent = 3 3 3 0 0 0\nagent = 3 3 3 0 0 0\nagent = 4 3 3 1 0 0"}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        text_print(&writer->text, "%s\n", one_of(writer, choices[i]));
    }
}

/* One world in fifty has more neighbors than the shortlist holds. */
static const char *random_preset(int64_t seed, int round)
{
    struct writer writer = {.dice = dice_make(seed, round, 0, "formulas")};
    text_print(&writer.text,
               "[world]\nsize = 20 12 %s\nfood_sites = 5\nrefuge = 2\nfield_cell = 4\n",
               ONE_OF(&writer, "0", "10"));
    text_print(&writer.text, "edges = %s\n[rock stone]\nshape = ball 9 6 0 2\n",
               ONE_OF(&writer, "bounce", "wrap", "open"));
    write_rule(&writer, "first");
    write_rule(&writer, "second");
    write_species(&writer, "fish", round % 50 == 49 ? 600 : 1 + pick(&writer, 40));
    write_species(&writer, "eel", pick(&writer, 9));
    write_species(&writer, "pike", pick(&writer, 4));
    text_add(&writer.text, "tier = large\nchase = off\n");
    return kept(text_take(&writer.text));
}

static uint64_t hash_after(const char *preset, const char *changes, struct run_options run_options)
{
    struct run *run = start(preset, changes);
    run->world->run_options = run_options;
    advance(run, TICKS);
    const struct herd *herd = &run->world->herd;
    for (int i = 0; i < herd->open_count; i++) {
        for (int slot = 0; !column_is_whole(herd->open[i]) && slot < herd->count; slot++) {
            assert_true(isfinite(herd_number(herd, herd->open[i], slot)));
        }
    }
    uint64_t hash = world_hash(run->world);
    run_free(run);
    return hash;
}

static int64_t from_environment(const char *name, int64_t usual)
{
    const char *text = getenv(name);
    return text != NULL ? strtoll(text, NULL, 10) : usual;
}

TEST(the_two_evaluators_agree_to_the_bit)
{
    for (int round = 0; round < from_environment("FORMULA_ROUNDS", ROUNDS); round++) {
        const char *preset = random_preset(from_environment("FORMULA_SEED", 1), round);
        uint64_t plain = hash_after(preset, "", (struct run_options){.plain = true});
        if (hash_after(preset, "", (struct run_options){0}) != plain ||
            hash_after(preset, "world.index=octree", (struct run_options){.portable = true}) !=
                plain) {
            (void)fputs(preset, stderr);
            fail_msg("they differ in round %d", round);
        }
    }
}

TEST(a_large_world_with_formulas_has_one_hash)
{
    assert_one_hash("formulas",
                    "count=3300; world.size=300 90 60; rule jitter=mean(random_direction()) * "
                    "sin(id); fish.jitter=on",
                    3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_evaluators_agree_to_the_bit),
        cmocka_unit_test(a_large_world_with_formulas_has_one_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
