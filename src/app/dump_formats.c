#include "app/dump_formats.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"
#include "export/cast.h"
#include "export/csv.h"
#include "export/pov.h"
#include "export/xyz.h"
#include "sim/explain.h"
#include "sim/hash.h"
#include "sim/rule.h"
#include "ui/draw.h"
#include "ui/update.h"

static struct canvas draw_screen(struct dump *dump)
{
    struct canvas canvas = {0};
    struct pane screen = canvas_begin(&canvas, dump->width, dump->height);
    ui_update(dump->ui, screen);
    while (sandbox_graphs_lack_past(dump->ui->sandbox)) {
        sandbox_fill_graphs(dump->ui->sandbox);
    }
    ui_draw(dump->ui);
    return canvas;
}

static void print_frame(struct dump *dump)
{
    struct canvas canvas = draw_screen(dump);
    struct text text = {0};
    canvas_write(&canvas, &text);
    fprintf(dump->stream, "%s%s", dump->printed > 0 ? "\f\n" : "", text_string(&text));
    text_free(&text);
    canvas_free(&canvas);
}

static void begin_cast(struct dump *dump)
{
    cast_begin(dump->stream, dump->width, dump->height, dump->run->scene.name);
}

static void print_cast(struct dump *dump)
{
    struct canvas canvas = draw_screen(dump);
    double ticks = dump->every > 0 ? (double)(dump->run->world->tick - dump->first_tick) : 0;
    cast_frame(dump->stream, ticks / dump->run->scene.setup.wall.ticks_per_second, &canvas);
    canvas_free(&canvas);
}

static void begin_metrics(struct dump *dump)
{
    struct lines row = {0};
    readings_add_names(&dump->readings, &dump->run->world->setup, &row);
    fputs("tick,time,", dump->stream);
    csv_row(dump->stream, &row);
    lines_free(&row);
}

static void print_metrics(struct dump *dump)
{
    struct lines row = {0};
    for (int i = 0; i < dump->readings.metric_count; i++) {
        readings_add_value(&dump->readings, i, readings_value(&dump->readings, i), &row);
    }
    csv_clock(dump->stream, dump->run->world->tick, dump->run->world->time);
    fputc(',', dump->stream);
    csv_row(dump->stream, &row);
    lines_free(&row);
}

static const struct snapshot *look(struct dump *dump)
{
    snapshot_take(&dump->snapshot, dump->run->world);
    return &dump->snapshot;
}

static void print_agents(struct dump *dump)
{
    csv_agents(dump->stream, look(dump));
}

static void print_xyz(struct dump *dump)
{
    xyz_write(dump->stream, look(dump));
}

static void print_pov(struct dump *dump)
{
    const struct snapshot *snapshot = look(dump);
    dump->camera = dump->printed == 0 ? snapshot->origin : dump->camera;
    pov_write(dump->stream, snapshot, dump->camera);
}

static void print_forces(struct dump *dump)
{
    struct world *world = dump->run->world;
    explain_prepare(world);
    for (int i = 0; i < world->herd.count; i++) {
        uint32_t id = herd_id(&world->herd, world->by_id[i]);
        struct explanation explanation;
        explain_animal(world, id, &explanation);
        const struct plan *plan = &world->plans[explanation.species];
        for (int step = 0; step < plan->step_count; step++) {
            int rule = plan->steps[step].rule;
            fprintf(dump->stream, "%" PRId64 ",%" PRIu32 ",%s", world->tick, id,
                    world->setup.rules[rule]->name);
            csv_vector(dump->stream, explanation.parts[rule]);
            fputc('\n', dump->stream);
        }
    }
}

static void print_id(FILE *stream, uint32_t id)
{
    fprintf(stream, ",%s,", id > 0 ? number_exact(id).text : "");
}

static void print_events(struct dump *dump)
{
    const struct world *world = dump->run->world;
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        csv_clock(dump->stream, event->tick, event->time);
        fprintf(dump->stream, ",%s", event_names[event->kind]);
        print_id(dump->stream, event->id);
        csv_text(dump->stream,
                 event->species >= 0 ? world->setup.species[event->species].look.name : "");
        print_id(dump->stream, event->other);
        csv_text(dump->stream, event->detail);
        fputc('\n', dump->stream);
    }
}

static void print_hash(struct dump *dump)
{
    fprintf(dump->stream, "%" PRId64 " %016" PRIx64 "\n", dump->run->world->tick,
            world_hash(dump->run->world));
}

static const struct format formats[] = {
    {"frames", print_frame, .shows_screen = true},
    {"metrics", print_metrics, .begin = begin_metrics},
    {"agents", print_agents, .header = CSV_AGENT_COLUMNS},
    {"forces", print_forces, .header = "tick,id,rule,fx,fy,fz"},
    {"events", print_events, .header = "tick,time,event,id,species,other,detail",
     .every_tick = true},
    {"hash", .print = print_hash},
    {"xyz", .print = print_xyz},
    {"pov", .print = print_pov},
    {"cast", print_cast, .begin = begin_cast, .shows_screen = true},
};

const struct format *format_find(const char *name, struct problem *problem)
{
    const char *names[COUNT_OF(formats) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        names[i] = formats[i].name;
    }
    int found = words_find(names, name);
    problem_set_not_listed(problem, "format", name, names);
    return found >= 0 ? &formats[found] : NULL;
}
