/* Any line as a hand-in's trials: refused, or else it can be plotted, and is spelled back the same.
 */
#include "draw/chart_cells.h"
#include "experiment/values.h"
#include "export/svg.h"
#include "fuzz/fuzz.h"
#include "lesson/trials.h"
#include "sandbox/experiment_words.h"

#define LESSON "tests/data/experiment.ini"
#define STEP 1

static void plot(const struct experiment *experiment)
{
    struct chart chart = experiment_chart(experiment);
    struct text text = {0};
    svg_write(&chart, 1, &text);
    chart_write_text(&chart, 80, 24, &text);
    text_free(&text);
    chart_free(&chart);
}

static void spell_back(const struct lesson *lesson, const struct experiment *experiment)
{
    char *line = trials_spell(lesson, STEP, experiment, 0);
    struct experiment *again = trials_read(lesson, STEP, line, &(struct problem){0});
    REQUIRE(again != NULL && again->sweep.run_count == experiment->sweep.run_count);
    experiment_free(again);
    free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct lesson lesson;
    REQUIRE(lesson.step_count > 0 ||
            lesson_load(&lesson, &(struct file_source){0}, LESSON, &(struct report){0}));
    struct text text = fuzz_text(bytes, length);
    char values[WORD_ROOM];
    if (values_read(text_string(&text), false, values, &(struct problem){0})) {
        values_change_step(values, false, 1);
        free(values_in_words(values));
    }
    struct experiment *experiment =
        trials_read(&lesson, STEP, text_string(&text), &(struct problem){0});
    if (experiment != NULL) {
        plot(experiment);
        spell_back(&lesson, experiment);
    }
    experiment_free(experiment);
    text_free(&text);
    return 0;
}
