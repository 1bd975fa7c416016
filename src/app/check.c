/* shoal check: reads presets, saves and lessons, and proves the lessons. */
#include "app/commands.h"
#include "base/memory.h"
#include "lesson/proof.h"
#include "play/limits.h"
#include "run/starting_point.h"
#include "scene/advice.h"
#include "ui/commands.h"

#define DEFAULT_SEEDS 3

struct proving {
    const struct lesson *lesson;
    int seeds;
    bool is_strict;
    struct report *reports; /* one for each seed, so that their order is fixed */
};

static void prove_share(void *context, int part, int parts)
{
    const struct proving *job = context;
    for (int seed = part; seed < job->seeds; seed += parts) {
        lesson_prove(job->lesson, seed + 1, job->is_strict, &job->reports[seed]);
    }
}

static int seeds_of(const struct options *options)
{
    return (int)option_number(options, FLAG_SEEDS, DEFAULT_SEEDS);
}

static enum status prove(const struct lesson *lesson, const struct options *options)
{
    int seeds = seeds_of(options);
    struct proving job = {lesson, seeds, option_given(options, FLAG_STRICT),
                          NEW(struct report, seeds)};
    struct pool *pool = pool_make(smaller_int(smaller_int(seeds, pool_processors()), POOL_LIMIT));
    pool_run(pool, prove_share, &job);
    pool_free(pool);
    enum status status = STATUS_DONE;
    for (int seed = 0; seed < seeds; seed++) {
        status = job.reports[seed].count > 0 ? STATUS_UNMET : status;
        complain_of(&job.reports[seed]);
    }
    free(job.reports);
    return status;
}

static void check_solutions(const struct lesson *lesson, struct report *report)
{
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count;
         step++) {
        for (int i = 0; i < step->solutions.count; i++) {
            struct problem problem;
            if (command_find(step->solutions.items[i], &problem) == NULL) {
                report_add(report, lesson->file, step->line, "solution: %s", problem.text);
            }
        }
    }
}

/* Work is kept by the id, so an edited copy of a built-in lesson would be taken for that lesson. */
static void check_id(const struct lesson *lesson, struct report *report)
{
    if (!lesson->has_id || builtin_find(builtin_lessons, lesson->name) == NULL) {
        return;
    }
    struct lesson builtin;
    lesson_load(&builtin, &(struct file_source){0}, lesson->name, report);
    if (builtin.edition != lesson->edition) {
        report_add(report, lesson->file, 0,
                   "note: it has the id of the built-in lesson %s, and would share students' work "
                   "with it; give it an id of its own",
                   lesson->name);
    }
    lesson_free(&builtin);
}

static enum status check_lesson(struct file_source *files, const char *name,
                                const struct options *options, struct report *report)
{
    struct lesson lesson;
    if (lesson_load(&lesson, files, name, report)) {
        check_solutions(&lesson, report);
    }
    enum status status = report->count == 0 ? prove(&lesson, options) : STATUS_BAD_INPUT;
    if (status == STATUS_DONE) {
        int seeds = seeds_of(options);
        check_id(&lesson, report);
        complain_of(report);
        report_add(report, name, 0, "ok: a lesson of %d step%s, proved%s on %d seed%s",
                   lesson.step_count, lesson.step_count == 1 ? "" : "s",
                   option_given(options, FLAG_STRICT) ? " strictly" : "", seeds,
                   seeds == 1 ? "" : "s");
    }
    lesson_free(&lesson);
    return status;
}

static enum status check_scene(struct file_source *files, const char *name, struct report *report)
{
    struct starting_point source;
    bool good = starting_point_open(&source, files, name, report);
    if (good) {
        struct problem problem;
        if (!challenge_allows_setup(&source.scene.challenge, &source.scene.setup, &problem)) {
            report_add(report, name, 0,
                       "note: as it starts, the game is outside its own limits: %s", problem.text);
        }
        scene_advise(&source.scene, name, report);
        complain_of(report);
        report_add(report, name, 0, "ok: a %s with %d species",
                   source.saved != NULL ? "save" : "preset", source.scene.setup.species_count);
    }
    starting_point_free(&source);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool is_lesson(struct file_source *files, const char *name)
{
    struct document document;
    struct report report = {0};
    bool answer = file_source_open(files, builtin_lessons, name, &document, &report) &&
                  document_is_lesson(&document);
    document_free(&document);
    report_free(&report);
    return answer;
}

static enum status check_one(const char *name, const struct options *options)
{
    /* The source caches the file, since a pipe could not be read a second time. */
    struct file_source files = {.caches = true};
    struct report report = {0};
    enum status status = is_lesson(&files, name) ? check_lesson(&files, name, options, &report)
                                                 : check_scene(&files, name, &report);
    if (status == STATUS_DONE) {
        fputs(text_string(&report.lines), stdout);
        fflush(stdout);
        report_free(&report);
    }
    complain_of(&report);
    file_source_free(&files);
    return status;
}

enum status command_check(const struct options *options)
{
    enum status worst = STATUS_DONE;
    for (int i = 0; i < options->operands.count; i++) {
        enum status status = check_one(options->operands.items[i], options);
        worst = status > worst ? status : worst;
    }
    return worst;
}
