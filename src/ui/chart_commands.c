#include "ui/chart_commands.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "experiment/sweep_table.h"
#include "export/csv.h"
#include "export/svg.h"
#include "sandbox/experiment_words.h"
#include "ui/bench_page.h"
#include "ui/board_questions.h"
#include "ui/graph_chart.h"
#include "ui/update.h"

enum { TABLE_FILE, PICTURE_FILE, PRESET_FILE, FILE_KINDS };

/* What is on the screen, ready to be written. */
struct figure {
    char *name; /* to offer for its files; NULL if there is nothing to write */
    struct chart chart;
    struct table table;
    const struct sweep_command *command; /* of an experiment */
    bool is_early;                       /* a graph is still replaying its past */
};

static struct figure experiment_figure(const struct bench *bench)
{
    const struct experiment *experiment = bench->experiment;
    struct figure figure = {string_print("%s-%s", experiment->sweep.source.scene.name,
                                         experiment->design.varied[ALONG_AXIS].key),
                            experiment_chart(experiment), sweep_table(&experiment->sweep),
                            .command = &bench->command};
    if (!experiment_is_done(experiment)) {
        lines_add(&figure.chart.notes, string_print("Only %d of the %d trials were run.",
                                                    experiment->done, experiment->sweep.run_count));
    }
    lines_add(&figure.chart.notes, string_copy(bench->command.line));
    return figure;
}

static struct figure board_figure(const struct ui *ui)
{
    struct pooled pooled;
    if (!board_pooled_numbers(ui->server->collection, &ui->board, &pooled)) {
        return (struct figure){0};
    }
    return (struct figure){string_print("%s-step-%d", pooled_lesson(pooled)->name, pooled.step + 1),
                           pooled_chart(pooled), .table = pooled_table(pooled)};
}

static bool shows_graph(const struct ui *ui)
{
    bool shows = ui->side_count > 0;
    for (int side = 0; side < ui->side_count; side++) {
        shows &= ui->measures[side].graph != NULL && ui->measures[side].graph->sample_count > 0;
    }
    return shows;
}

static struct figure figure_on_screen(struct ui *ui)
{
    if (ui->board.open) {
        return ui->server->collection != NULL ? board_figure(ui) : (struct figure){0};
    }
    if (ui->bench.page != BENCH_CLOSED || bench_replaces_tank(ui)) {
        return ui->sandbox->bench.experiment != NULL ? experiment_figure(&ui->sandbox->bench)
                                                     : (struct figure){0};
    }
    ui_measure_graph(ui);
    if (!shows_graph(ui)) {
        return (struct figure){0};
    }
    struct figure figure = {string_print("%s-graph", sandbox_scene(ui->sandbox)->name),
                            graph_chart_for_file(ui), .table = graph_table(ui)};
    figure.is_early =
        graph_lacks_past(ui->measures[SIDE_MAIN].graph, ui->measures[SIDE_MAIN].graph->tick);
    return figure;
}

static bool write_table(const char *path, const struct table *table, struct problem *problem)
{
    struct atomic_file file;
    if (!atomic_file_open(&file, path, problem)) {
        return false;
    }
    csv_table(file.stream, table);
    return atomic_file_finish(&file, problem);
}

static bool write_one(const struct figure *figure, int kind, const char *path,
                      struct problem *problem)
{
    if (kind == TABLE_FILE) {
        return write_table(path, &figure->table, problem);
    }
    struct text text = {0};
    if (kind == PICTURE_FILE) {
        svg_write(&figure->chart, 1, &text);
    } else {
        text_add(&text, figure->command->preset);
    }
    bool written = file_write(path, &text, problem);
    text_free(&text);
    return written;
}

/* A name that ends with .csv or .svg asks for that file alone. A path stays NULL if it is not
 * wanted. */
static bool name_files(const struct figure *figure, const char *name, char *paths[FILE_KINDS],
                       struct problem *problem)
{
    static const char *const endings[] = {".csv", ".svg", NULL};
    static const char *const others[] = {".png",  ".jpg", ".jpeg", ".gif", ".pdf", ".xls",
                                         ".xlsx", ".ods", ".html", ".txt", NULL};
    const char *ending = strrchr(name, '.') != NULL ? strrchr(name, '.') : "";
    int only = words_find(endings, ending);
    for (int kind = TABLE_FILE; kind <= PICTURE_FILE; kind++) {
        paths[kind] = only < 0 || only == kind
                          ? string_print("%s%s", name, only < 0 ? endings[kind] : "")
                          : NULL;
    }
    if (figure->command != NULL && figure->command->preset != NULL) {
        paths[PRESET_FILE] = string_copy(figure->command->preset_file);
    }
    return words_find(others, ending) < 0 ||
           FAIL(problem, "this writes .csv and .svg files, and no %s; leave the ending out",
                ending);
}

static bool write_files(struct ui *ui, const struct figure *figure, const char *name)
{
    char *paths[FILE_KINDS] = {NULL};
    struct problem problem;
    struct text written = {0};
    bool good = name_files(figure, name, paths, &problem);
    for (int kind = 0; good && kind < FILE_KINDS; kind++) {
        good = paths[kind] == NULL ||
               file_may_replace(paths[kind], ui->command.is_confirmed, &problem);
    }
    for (int kind = 0; kind < FILE_KINDS; kind++) {
        if (good && paths[kind] != NULL) {
            good = write_one(figure, kind, paths[kind], &problem);
            text_join(&written, " and ", paths[kind]);
        }
        free(paths[kind]);
    }
    if (good) {
        ui_tell(ui, "Written: %s", text_string(&written));
        ui->sandbox->bench.is_written |= figure->command != NULL;
    }
    text_free(&written);
    return good || ui_refuse(ui, &problem);
}

static bool ask_for_name(struct ui *ui, const char *offered)
{
    char *name = file_safe_name(offered);
    char *line = string_print("chart %s", name);
    prompt_open(&ui->prompt, PROMPT_COMMAND, line);
    ui_tell(ui, "Enter writes the table as .csv and the plot as .svg; Esc does not.");
    free(line);
    free(name);
    return true;
}

static const char *why_nothing(const struct ui *ui)
{
    if (ui->board.open) {
        return "There is no plot here. Go to a step whose numbers students have recorded.";
    }
    return ui->bench.page != BENCH_CLOSED ? "There is no plot yet. Press Enter to run the trials."
                                          : "There is no graph on the screen. Press g for one.";
}

bool do_chart(struct ui *ui, const char *rest)
{
    struct figure figure = figure_on_screen(ui);
    char *name = words_prose(rest);
    bool done = false;
    if (figure.name == NULL) {
        ui_warn(ui, "%s", why_nothing(ui));
    } else if (figure.is_early && *name != '\0') {
        ui_warn(ui, "The graph is still filling in its past. Try again in a moment.");
    } else {
        done = *name != '\0' ? write_files(ui, &figure, name) : ask_for_name(ui, figure.name);
    }
    free(name);
    free(figure.name);
    chart_free(&figure.chart);
    table_free(&figure.table);
    return done;
}
