#include "lesson/score_line.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/parts.h"
#include "lesson/fingerprint.h"
#include "play/controls.h"
#include "sim/world.h"

static char *spell_world(const struct scene *scene)
{
    struct scene unseeded = *scene;
    unseeded.setup.world.seed = 0;
    uint64_t hash = fingerprint_scene(MODEL_VERSION, &unseeded);
    return string_print("%016" PRIx64, fingerprint_challenge(hash, &scene->challenge));
}

char *score_line_spell(const struct scene *scene, double mean)
{
    struct text line = {0};
    struct lines design = controls_spell(&scene->challenge, &scene->setup);
    parts_add(&line, "mean", string_copy(number_exact(mean).text));
    parts_add(&line, "world", spell_world(scene));
    for (int i = 0; i < design.count; i++) {
        parts_add(&line, "set", string_copy(design.items[i]));
    }
    lines_free(&design);
    return text_take(&line);
}

double score_line_mean(const char *line)
{
    char *typed = parts_first(line != NULL ? line : "", "mean");
    double mean = NAN;
    bool good = number_read(typed, &mean, &(struct problem){0});
    free(typed);
    return good ? mean : NAN;
}

struct lines score_line_design(const char *line)
{
    return parts_all(line, "set");
}

bool score_line_belongs_to(const char *line, const struct scene *scene)
{
    char *then = parts_first(line, "world");
    char *now = spell_world(scene);
    bool belongs = string_equal(then, now);
    free(now);
    free(then);
    return belongs;
}

bool score_line_is_better(const char *line, const char *other)
{
    double mean = score_line_mean(line);
    double other_mean = score_line_mean(other);
    if (isnan(mean) || isnan(other_mean)) {
        return !isnan(mean);
    }
    return mean != other_mean ? mean > other_mean : strcmp(line, other) < 0;
}
