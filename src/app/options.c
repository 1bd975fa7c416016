#include "app/options.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/pool.h"
#include "base/unicode.h"
#include "base/vector.h"
#include "scene/scene.h"

enum {
    FOR_SCENES = FOR_PLAY | FOR_DUMP | FOR_SWEEP | FOR_HOST,
    FOR_SCREENS = FOR_PLAY | FOR_LESSON | FOR_HOST | FOR_JOIN,
    FOR_BATCHES = FOR_DUMP | FOR_SWEEP,
};

static const char *const simd_choices[] = {"auto", "off", NULL};

#define FLAG(name_, argument_, commands_, ...)                                                 \
    {                                                                                          \
        .name = (name_), .argument = (argument_), .commands = (commands_), .help = __VA_ARGS__ \
    }

const struct flag_row flag_rows[FLAG_COUNT] = {
    [FLAG_SEED] = FLAG("--seed", "N", FOR_SCENES | FOR_LESSON | FOR_TOURNAMENT,
                       "the same seed gives the same run", .high = 9007199254740991),
    [FLAG_RULE] =
        FLAG("--rule", "NAME=FORCE", FOR_SCENES,
             "give every species a rule of your own (repeatable)", .is_for_experts = true),
    [FLAG_SET] =
        FLAG("--set", "KEY=VALUE", FOR_SCENES | FOR_TOURNAMENT, "change a setting (repeatable)"),
    [FLAG_AT] = FLAG("--at", "TICK:KEY=VALUE", FOR_SCENES,
                     "change a setting at a tick (repeatable)", .is_for_experts = true),
    [FLAG_TILES] = FLAG("--tiles", "COLSxROWS", FOR_SCENES, "cut the wall into these tiles",
                        .is_for_experts = true),
    [FLAG_THREADS] = FLAG("--threads", "N", FOR_SCENES | FOR_LESSON,
                          "threads for one run; the result is the same", .low = 1,
                          .high = POOL_LIMIT, .is_for_experts = true),
    [FLAG_SIMD] =
        FLAG("--simd", "auto|off", FOR_SCENES | FOR_LESSON, "off senses with the plain loop",
             .choices = simd_choices, .is_for_experts = true),
    [FLAG_FPS] =
        FLAG("--fps", "N", FOR_SCREENS, "frames a second at most (default 20, within 30 kB/s)",
             .low = 1, .high = 240, .is_for_experts = true),
    [FLAG_NO_COLOR] =
        FLAG("--no-color", NULL, FOR_SCREENS | FOR_MARK, "draw without color, as NO_COLOR does"),
    [FLAG_LIGHT] =
        FLAG("--light", NULL, FOR_SCREENS | FOR_MARK, "darker colors, for a white background"),
    [FLAG_PAUSED] = FLAG("--paused", NULL, FOR_SCREENS, "start paused"),
    [FLAG_REWIND_MEMORY] =
        FLAG("--rewind-memory", "MB", FOR_PLAY | FOR_HOST,
             "memory for quick rewinding (default 64)", .high = 1000000, .is_for_experts = true),
    [FLAG_KIOSK] = FLAG("--kiosk", NULL, FOR_SCREENS, "for a shared account: no files, no suspend",
                        .is_for_experts = true),
    [FLAG_PLAIN] = FLAG("--plain", NULL, FOR_PLAY | FOR_LESSON | FOR_JOIN,
                        "commands and sentences, for a screen reader or a script"),
    [FLAG_TICKS] = FLAG("--ticks", "N", FOR_BATCHES, "how many ticks to run (default 300)",
                        .high = TICK_LIMIT / 2),
    [FLAG_EVERY] = FLAG("--every", "K", FOR_DUMP, "print the first tick and each multiple of K",
                        .low = 1, .high = TICK_LIMIT),
    [FLAG_FORMAT] = FLAG("--format", "FORMAT", FOR_DUMP | FOR_SHOW,
                         "what to print (default: the first format below)"),
    [FLAG_SIZE] =
        FLAG("--size", "COLSxROWS", FOR_BATCHES, "the size of a frame or a plot (default 80x24)"),
    [FLAG_METRICS] = FLAG("--metrics", "A,B", FOR_BATCHES, "the metrics to print"),
    [FLAG_AVERAGE] =
        FLAG("--average", "TICKS", FOR_BATCHES, "print each metric's mean over the last TICKS",
             .low = 1, .high = 1000000),
    [FLAG_EXPECT] =
        FLAG("--expect", "EXPR", FOR_BATCHES, "exit 1 unless it holds at the end (repeatable)"),
    [FLAG_UNTIL] = FLAG("--until", "EXPR", FOR_BATCHES, "stop at the first tick at which it holds"),
    [FLAG_SAVE] = FLAG("--save", "FILE", FOR_DUMP, "save the last tick"),
    [FLAG_OUTPUT] =
        FLAG("-o", "FILE", FOR_BATCHES | FOR_GRADE | FOR_REPORT | FOR_TOURNAMENT | FOR_SHOW,
             "write to this file"),
    [FLAG_VARY] = FLAG("--vary", "KEY=VALUES", FOR_SWEEP, "A,B,C or FROM:TO:STEP (repeatable)"),
    [FLAG_SEEDS] = FLAG("--seeds", "N", FOR_SWEEP | FOR_CHECK | FOR_TOURNAMENT,
                        "how many seeds to try", .low = 1, .high = 1000000),
    [FLAG_STRICT] =
        FLAG("--strict", NULL, FOR_CHECK, "also fail a goal that holding an arrow key meets"),
    [FLAG_JOBS] = FLAG("--jobs", "N", FOR_SWEEP | FOR_TOURNAMENT,
                       "runs at a time (default: every core)", .low = 1, .high = POOL_LIMIT),
    [FLAG_SHARD] = FLAG("--shard", "I/N", FOR_SWEEP, "do only part I of N"),
    [FLAG_SUMMARY] =
        FLAG("--summary", NULL, FOR_SWEEP, "a row for each combination: mean, sd, 95% interval"),
    [FLAG_RESUME] = FLAG("--resume", NULL, FOR_SWEEP, "with -o FILE: go on from FILE.partial"),
    [FLAG_PLOT] = FLAG("--plot", NULL, FOR_BATCHES, "also plot the metrics, as text on stderr"),
    [FLAG_SVG] = FLAG("--svg", "FILE", FOR_BATCHES, "also plot the metrics, as a picture"),
    [FLAG_LESSON] = FLAG("--lesson", "LESSON", FOR_GRADE | FOR_MARK | FOR_REPORT | FOR_HOST,
                         "a lesson, by name or file (repeatable)"),
    [FLAG_BY_STUDENT] = FLAG("--by-student", NULL, FOR_GRADE, "one row for each student"),
    [FLAG_ROSTER] = FLAG("--roster", "FILE", FOR_GRADE | FOR_HOST, "your class list, as CSV"),
    [FLAG_EXCEL] =
        FLAG("--excel", NULL, FOR_GRADE, "start with a byte order mark, so Excel keeps accents"),
    [FLAG_ANSWERS] = FLAG("--answers", NULL, FOR_SHOW, "with --format html: the answer key"),
    [FLAG_SOCKET] = FLAG("--socket", "PATH", FOR_HOST | FOR_JOIN, "meet at this socket"),
    [FLAG_COLLECT] =
        FLAG("--collect", "FOLDER", FOR_HOST, "where hand-ins, or an arena's entries, arrive"),
    [FLAG_HEADLESS] = FLAG("--headless", NULL, FOR_HOST, "run with no screen"),
    [FLAG_GROUP] = FLAG("--group", "GROUP", FOR_HOST, "let in only this Unix group"),
    [FLAG_PROJECTOR] = FLAG("--projector", NULL, FOR_HOST, "start with the students' names hidden"),
    [FLAG_TILE] = FLAG("--tile", "B1|all", FOR_JOIN, "the tile to show (default: the emptiest)"),
    [FLAG_NAME] =
        FLAG("--name", "TEXT", FOR_JOIN | FOR_LESSON, "your name, as the teacher sees it"),
};

static int find_flag(int command, const char *name, struct problem *problem)
{
    struct guess guess = {.typed = name};
    guess_offer(&guess, "--help");
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        bool is_ours = (flag_rows[flag].commands & command) != 0;
        if (words_match(flag_rows[flag].name, name)) {
            problem_set(problem, "%s does not go with this command; see --help", name);
            return is_ours ? flag : -1;
        }
        if (is_ours) {
            guess_offer(&guess, flag_rows[flag].name);
        }
    }
    problem_set_unknown(problem, "flag", &guess, "see --help");
    return -1;
}

static bool take_value(struct options *options, int flag, const char *value,
                       struct problem *problem)
{
    const struct flag_row *row = &flag_rows[flag];
    if ((row->argument != NULL) != (value != NULL)) {
        return value != NULL ? FAIL(problem, "%s takes no value; give it alone", row->name)
                             : FAIL(problem, "%s has no value; write %s %s", row->name, row->name,
                                    row->argument);
    }
    APPEND(options->flags[flag].items, options->flags[flag].count, value);
    bool good = row->high == 0 ||
                number_read_whole(value, row->low, row->high, &options->numbers[flag], problem);
    if (row->choices != NULL) {
        options->numbers[flag] = words_find(row->choices, value);
        problem_set_not_listed(problem, "choice", value, row->choices);
        good = options->numbers[flag] >= 0;
    }
    if (!good) {
        problem_prefix(problem, row->name);
    }
    return good;
}

/* Reads the flag at *place, as --flag VALUE or --flag=VALUE, and moves past its value. */
static bool take_flag(struct options *options, int command, struct arguments typed, int *place,
                      struct problem *problem)
{
    const char *word = typed.items[*place];
    size_t length = strcspn(word, "=");
    char *name = string_copy_part(word, length);
    int flag = find_flag(command, name, problem);
    free(name);
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    if (flag >= 0 && value == NULL && flag_rows[flag].argument != NULL &&
        *place + 1 < typed.count) {
        value = typed.items[++*place];
    }
    return flag >= 0 && take_value(options, flag, value, problem);
}

bool options_parse(struct options *options, int command, struct arguments typed,
                   struct problem *problem)
{
    *options = (struct options){.command = command};
    bool flags_over = false;
    for (int place = 0; place < typed.count; place++) {
        const char *word = typed.items[place];
        if (flags_over || word[0] != '-' || word[1] == '\0') {
            APPEND(options->operands.items, options->operands.count, word);
        } else if (string_equal(word, "--")) {
            flags_over = true;
        } else if (string_equal(word, "--help") || string_equal(word, "-h")) {
            options->wants_help = true;
        } else if (string_equal(word, "--version")) {
            options->wants_version = true;
        } else if (!take_flag(options, command, typed, &place, problem)) {
            return false;
        }
    }
    return true;
}

void options_free(struct options *options)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        free(options->flags[flag].items);
    }
    free(options->operands.items);
}

bool option_is_offered(const struct options *options, enum flag flag)
{
    return (flag_rows[flag].commands & options->command) != 0;
}

bool option_given(const struct options *options, enum flag flag)
{
    return options->flags[flag].count > 0;
}

const char *option_text(const struct options *options, enum flag flag, const char *fallback)
{
    const struct arguments *given = &options->flags[flag];
    return given->count > 0 ? given->items[given->count - 1] : fallback;
}

int64_t option_number(const struct options *options, enum flag flag, int64_t fallback)
{
    return option_given(options, flag) ? options->numbers[flag] : fallback;
}

enum status complain(enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text message = {0};
    text_print_list(&message, format, arguments);
    va_end(arguments);
    struct report report = {0};
    report_add(&report, NULL, 0, "%s", text_string(&message));
    text_free(&message);
    complain_of(&report);
    return status;
}

enum status complain_of(struct report *report)
{
    report_print(report, stderr);
    report_free(report);
    return STATUS_BAD_INPUT;
}

int option_jobs(const struct options *options)
{
    return (int)option_number(options, FLAG_JOBS, smaller_int(pool_processors(), POOL_LIMIT));
}
