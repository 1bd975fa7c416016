/* Finds the command, reads its flags and runs it. */
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/output.h"
#include "app/screen.h"
#include "base/memory.h"
#include "scene/file_source.h"
#include "sim/world.h"

#define USAGE_COLUMNS 24
#define LAST_MESSAGE_MILLISECONDS 500

struct subcommand {
    const char *name;
    const char *operands;
    int fewest;
    int most;
    int bit;
    enum status (*run)(const struct options *options);
    const char *help;
    const char *examples;
};

/* The first has no name: it is what runs when no other is named. */
static const struct subcommand commands[] = {
    {"", "[SCENE]", 0, 1, FOR_PLAY, command_play, "the sandbox, on a preset or a save",
     "  shoal                          the reef\n"
     "  shoal lesson                   the course\n"
     "  shoal boids --set cohesion=off\n"
     "  shoal dump --help              the help of one command\n"
     "  shoal help all                 this page with the flags for experts\n"},
    {"lesson", "[LESSON]", 0, 1, FOR_LESSON, command_lesson, "the course, or one lesson",
     "  shoal lesson\n"
     "  shoal lesson alignment\n"
     "  shoal lesson ./ours.ini\n"
     "  shoal lesson alignment --plain   for a screen reader\n"},
    {"dump", "[SCENE]", 0, 1, FOR_DUMP, command_dump, "run with no terminal, and print",
     "  shoal dump reef --ticks 500 --size 120x36\n"
     "  shoal dump boids --format metrics --every 100 --at 150:alignment=off\n"
     "  shoal dump classic --ticks 2000 --expect 'mean(polarization, 500) > 0.9'\n"
     "\nFormats: frames, metrics, agents, forces, events, hash, xyz, pov, cast.\n"},
    {"sweep", "SCENE", 1, 1, FOR_SWEEP, command_sweep, "many runs, one CSV row each",
     "  shoal sweep vicsek --vary noise=0:6:0.5 --seeds 5 --ticks 1000 \\\n"
     "      --average 500 --metrics polarization --plot\n"
     "  shoal sweep boids --vary alignment=off,on --seeds 10 --summary --svg plot.svg\n"
     "  shoal sweep boids --seeds 500 --until 'polarization > 0.8' --metrics tick \\\n"
     "      -o rows.csv --resume\n"},
    {"check", "FILE...", 1, INT_MAX, FOR_CHECK, command_check,
     "validate presets, and prove lessons",
     "  shoal check mine.ini\n"
     "  shoal check alignment --strict --seeds 10\n"},
    {"grade", "PATH...", 1, INT_MAX, FOR_GRADE, command_grade,
     "re-run hand-ins, and print marks as CSV",
     "  shoal grade hand-ins/ -o marks.csv\n"
     "  shoal grade hand-ins/ --lesson ours.ini --by-student\n"
     "  shoal grade hand-ins/ --roster class.csv --excel -o gradebook.csv\n"},
    {"mark", "FOLDER", 1, 1, FOR_MARK, command_mark, "give points and comments to written answers",
     "  shoal mark hand-ins/\n"
     "  shoal mark hand-ins/ --lesson ours.ini\n"},
    {"report", "HAND-IN...", 1, INT_MAX, FOR_REPORT, command_report,
     "a lab report to print, as one HTML file",
     "  shoal report alignment-ada.handin -o ada.html\n"
     "  shoal report hand-ins/ --lesson ours.ini -o class.html\n"},
    {"host", "[SCENE]", 0, 1, FOR_HOST, command_host, "share a world, or lessons, with a class",
     "  shoal host big-reef\n"
     "  shoal host reef --tiles 4x2 --group year9\n"
     "  shoal host arena                     each student sends a fish\n"
     "  shoal host --lesson alignment --lesson ours.ini --collect hand-ins\n"
     "  shoal host --lesson ours.ini --roster class.csv\n"},
    {"join", "[USER]", 0, 1, FOR_JOIN, command_join, "take a seat in that user's class",
     "  shoal join teacher\n"
     "  shoal join teacher --tile all          for a projector\n"
     "  shoal join teacher --socket class.sock  behind ssh -L\n"},
    {"tournament", "ARENA ENTRY...", 2, INT_MAX, FOR_TOURNAMENT, command_tournament,
     "rank designs over many seeds",
     "  shoal tournament arena ada.ini ben.ini\n"
     "  shoal tournament arena arena-entries/ --seeds 200 -o ranks.csv\n"},
    {"list", "WHAT", 1, 1, 0, command_list,
     "presets, lessons, rules, settings, metrics, words, keys",
     "  shoal list presets\n"
     "  shoal list settings | grep cohesion\n"
     "  shoal list commands            those of the : prompt\n"},
    {"show", "NAME", 1, 1, FOR_SHOW, command_show,
     "print a preset or a lesson to copy, or a worksheet",
     "  shoal show boids > mine.ini\n"
     "  shoal show alignment --format html -o worksheet.html\n"
     "  shoal show ours.ini --format html --answers -o key.html\n"
     "\nFormats: ini, html.\n"},
};

static void print_usage(const struct subcommand *command, const char *lead)
{
    char *form = string_print("shoal %s%s%s", command->name, command->name[0] != '\0' ? " " : "",
                              command->operands);
    bool is_long = strlen(form) > USAGE_COLUMNS;
    if (is_long) {
        printf("%s%s\n", lead, form);
    }
    printf("%-*s%-*s %s\n", (int)strlen(lead), is_long ? "" : lead, USAGE_COLUMNS,
           is_long ? "" : form, command->help);
    free(form);
}

/* The first help that a new user meets is `shoal --help`. `shoal help all` has the rest of it. */
static void print_help(const struct subcommand *command, bool is_whole)
{
    print_usage(command, "Usage: ");
    for (int i = 1; command == commands && i < COUNT_OF(commands); i++) {
        print_usage(&commands[i], "       ");
    }
    printf("\nFlags:\n");
    for (const struct flag_row *row = flag_rows; row < flag_rows + FLAG_COUNT; row++) {
        if ((row->commands & command->bit) != 0 && (is_whole || !row->is_for_experts)) {
            char *form =
                string_print("%s %s", row->name, row->argument != NULL ? row->argument : "");
            printf("  %-22s %s\n", form, row->help);
            free(form);
        }
    }
    printf("  %-22s %s\n\nExamples:\n%s", "--help, --version", "this page; the version",
           command->examples);
}

static const struct subcommand *command_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].name[0] != '\0' && words_match(commands[i].name, name)) {
            return &commands[i];
        }
    }
    return NULL;
}

static enum status refuse_operands(const struct subcommand *command,
                                   const struct arguments *operands)
{
    if (operands->count < command->fewest) {
        return complain(STATUS_BAD_INPUT, "%s is missing; write shoal %s %s", command->operands,
                        command->name, command->operands);
    }
    return complain(STATUS_BAD_INPUT, "'%s' is one word too many; see --help",
                    operands->items[command->most]);
}

/* A mistyped command would otherwise be taken for the name of a preset. */
static bool is_near_a_command(const char *word)
{
    struct guess guess = {.typed = word};
    for (int i = 1; i < COUNT_OF(commands); i++) {
        guess_offer(&guess, commands[i].name);
    }
    if (guess.best[0] == '\0' || name_is_file(word)) {
        return false;
    }
    complain(STATUS_BAD_INPUT, "there is no command or preset called '%s'; did you mean '%s'?",
             word, guess.best);
    return true;
}

/* In a kiosk only a name tells one student's work from another's. */
static enum status run_with_name(const struct subcommand *command, struct options *options)
{
    char *name = NULL;
    enum status status = screen_ask_name(options, &name);
    if (name != NULL) {
        APPEND(options->flags[FLAG_NAME].items, options->flags[FLAG_NAME].count, name);
        status = command->run(options);
    }
    free(name);
    return status;
}

static bool lacks_name(const struct options *options)
{
    return option_is_offered(options, FLAG_NAME) && option_given(options, FLAG_KIOSK) &&
           *option_text(options, FLAG_NAME, "") == '\0';
}

/* ttyd, which serves a kiosk to browsers, drops what it has not yet sent when its program ends. */
static void let_last_message_arrive(const struct options *options)
{
    if (option_given(options, FLAG_KIOSK) && isatty(STDOUT_FILENO)) {
        poll(NULL, 0, LAST_MESSAGE_MILLISECONDS);
    }
}

static enum status run_command(const struct subcommand *command, struct arguments typed)
{
    struct options options;
    struct problem problem;
    enum status status = STATUS_DONE;
    if (!options_parse(&options, command->bit, typed, &problem)) {
        status = complain(STATUS_BAD_INPUT, "%s", problem.text);
    } else if (options.wants_help) {
        print_help(command, command != commands);
    } else if (options.wants_version) {
        printf("shoal %s (model %d)\n", SHOAL_VERSION, MODEL_VERSION);
    } else if (options.operands.count < command->fewest || options.operands.count > command->most) {
        status = refuse_operands(command, &options.operands);
    } else if (lacks_name(&options)) {
        status = run_with_name(command, &options);
    } else {
        status = command->run(&options);
    }
    let_last_message_arrive(&options);
    options_free(&options);
    return status;
}

int main(int count, const char **words)
{
    /* A closed pipe or a full quota then shows as a failed write, which gets a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const struct subcommand *command = count > 1 ? command_named(words[1]) : NULL;
    if (command == NULL && count > 1 && words_match(words[1], "help")) {
        command = count > 2 ? command_named(words[2]) : NULL;
        print_help(command != NULL ? command : commands, count > 2);
        return STATUS_DONE;
    }
    if (command == NULL && count > 1 && words[1][0] != '-' && is_near_a_command(words[1])) {
        return STATUS_BAD_INPUT;
    }
    int skipped = command != NULL ? 2 : 1;
    enum status status = run_command(command != NULL ? command : commands,
                                     (struct arguments){words + skipped, count - skipped});
    return (int)(status == STATUS_SYSTEM ? status : output_flush(stdout, status));
}
