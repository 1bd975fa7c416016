/* shoal show: print a built-in preset or lesson. */
#include "app/commands.h"
#include "scene/file_source.h"

enum status command_show(const struct options *options)
{
    const struct builtin *const lists[] = {builtin_presets, builtin_lessons};
    struct guess guess = {.typed = options->operands.items[0]};
    for (int i = 0; i < 2; i++) {
        const struct builtin *found = builtin_find(lists[i], guess.typed);
        if (found != NULL) {
            fputs(found->text, stdout);
            return STATUS_DONE;
        }
        for (const struct builtin *builtin = lists[i]; builtin->name != NULL; builtin++) {
            guess_offer(&guess, builtin->name);
        }
    }
    struct problem problem;
    problem_set_unknown(&problem, "preset or lesson", &guess,
                        "see shoal list presets, or shoal list lessons");
    return complain(STATUS_BAD_INPUT, "%s", problem.text);
}
