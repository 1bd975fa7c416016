/* The command line. Each flag is a row in one table, which the parser and --help both read. */
#pragma once

#include <stdint.h>

#include "base/problem.h"
#include "base/status.h"

/* Which commands take a flag. */
enum {
    FOR_PLAY = 1 << 0,
    FOR_LESSON = 1 << 1,
    FOR_DUMP = 1 << 2,
    FOR_SWEEP = 1 << 3,
    FOR_CHECK = 1 << 4,
    FOR_GRADE = 1 << 5,
    FOR_HOST = 1 << 6,
    FOR_JOIN = 1 << 7,
    FOR_REPORT = 1 << 8,
    FOR_TOURNAMENT = 1 << 9,
    FOR_MARK = 1 << 10,
    FOR_SHOW = 1 << 11,
};

enum flag {
    FLAG_SEED,
    FLAG_RULE,
    FLAG_SET,
    FLAG_AT,
    FLAG_TILES,
    FLAG_THREADS,
    FLAG_SIMD,
    FLAG_FPS,
    FLAG_NO_COLOR,
    FLAG_LIGHT,
    FLAG_PAUSED,
    FLAG_REWIND_MEMORY,
    FLAG_KIOSK,
    FLAG_PLAIN,
    FLAG_TICKS,
    FLAG_EVERY,
    FLAG_FORMAT,
    FLAG_SIZE,
    FLAG_METRICS,
    FLAG_AVERAGE,
    FLAG_EXPECT,
    FLAG_UNTIL,
    FLAG_SAVE,
    FLAG_OUTPUT,
    FLAG_VARY,
    FLAG_SEEDS,
    FLAG_STRICT,
    FLAG_JOBS,
    FLAG_SHARD,
    FLAG_SUMMARY,
    FLAG_RESUME,
    FLAG_PLOT,
    FLAG_SVG,
    FLAG_LESSON,
    FLAG_BY_STUDENT,
    FLAG_ROSTER,
    FLAG_EXCEL,
    FLAG_ANSWERS,
    FLAG_SOCKET,
    FLAG_COLLECT,
    FLAG_HEADLESS,
    FLAG_GROUP,
    FLAG_PROJECTOR,
    FLAG_TILE,
    FLAG_NAME,
    FLAG_COUNT,
};

struct flag_row {
    const char *name;
    const char *argument; /* NULL if it takes none */
    int commands;
    const char *help;
    int64_t low; /* with `high` above 0, the argument is a whole number in this range */
    int64_t high;
    const char *const *choices;
    bool is_for_experts; /* the first help leaves it out */
};

extern const struct flag_row flag_rows[FLAG_COUNT];

struct arguments {
    const char **items;
    int count;
};

struct options {
    int command; /* one of the FOR_ bits */
    struct arguments flags[FLAG_COUNT];
    int64_t numbers[FLAG_COUNT]; /* the last whole number, or the place of the last choice */
    struct arguments operands;
    bool wants_help;
    bool wants_version;
};

/* `command` is one of the FOR_ bits. The options need freeing either way. */
bool options_parse(struct options *options, int command, struct arguments typed,
                   struct problem *problem);
void options_free(struct options *options);

/* Whether the command takes that flag. */
bool option_is_offered(const struct options *options, enum flag flag);

bool option_given(const struct options *options, enum flag flag);

/* The last one given, or `fallback`. */
const char *option_text(const struct options *options, enum flag flag, const char *fallback);
int64_t option_number(const struct options *options, enum flag flag, int64_t fallback);

/* --jobs, or else one for each processor. */
int option_jobs(const struct options *options);

/* Prints "shoal: ..." to stderr, and returns `status`. */
enum status complain(enum status status, const char *format, ...) PRINTS(2, 3);

/* Prints the report and frees it. Returns STATUS_BAD_INPUT. */
enum status complain_of(struct report *report);
