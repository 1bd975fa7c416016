#include "support/shell.h"

#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "support/check.h"

static char scratch[] = "/tmp/shoal-test-XXXXXX";
static char **strings;
static int string_count;

const char *kept(char *string)
{
    APPEND(strings, string_count, string);
    return string;
}

static int run_script(const char *script)
{
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, NULL);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void clean_up(void)
{
    run_script(kept(string_print("rm -rf '%s'", scratch)));
    for (int i = 0; i < string_count; i++) {
        free(strings[i]);
    }
    free(strings);
}

static void make_scratch(void)
{
    assert_non_null(mkdtemp(scratch));
    atexit(clean_up);
    const char *source = kept(getcwd(NULL, 0));
    const char *binary = getenv("SHOAL");
    binary = binary != NULL ? binary : kept(string_print("%s/shoal", source));
    setenv("SOURCE", source, 1);
    setenv("HOME", scratch, 1);
    setenv("PATH", kept(string_print("%s/.bin:%s", scratch, getenv("PATH"))), 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("NO_COLOR");
    run_script(kept(string_print("mkdir ~/.bin && ln -s '%s' ~/.bin/shoal", binary)));
}

const char *scratch_path(const char *name)
{
    if (string_ends_with(scratch, "XXXXXX")) {
        make_scratch();
    }
    return kept(string_print("%s/%s", scratch, name));
}

void write_file(const char *name, const char *contents)
{
    struct text text = {0};
    text_add(&text, contents);
    assert_true(file_write(scratch_path(name), &text, &(struct problem){0}));
    text_free(&text);
}

static const char *contents_of(const char *name)
{
    struct text text = {0};
    file_read(scratch_path(name), SIZE_MAX, &text, &(struct problem){0});
    return kept(text_take(&text));
}

static struct outcome run(const char *format, va_list arguments)
{
    struct text script = {0};
    text_print(&script, "cd '%s' && {\n", scratch_path(""));
    text_print_list(&script, format, arguments);
    text_add(&script, "\n} </dev/null >.out 2>.err");
    int status = run_script(kept(text_take(&script)));
    return (struct outcome){status, contents_of(".out"), contents_of(".err")};
}

struct outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct outcome outcome = run(format, arguments);
    va_end(arguments);
    return outcome;
}

const char *output_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct outcome outcome = run(format, arguments);
    va_end(arguments);
    if (outcome.status != 0) {
        fail_msg("'%s' ended with %d: %s", format, outcome.status, outcome.err);
    }
    return outcome.out;
}

int csv_rows(const char *csv)
{
    int lines = 0;
    for (; *csv != '\0'; csv++) {
        lines += *csv == '\n';
    }
    return lines - 1;
}

static const char *next_cell(const char *cell)
{
    const char *end = cell + strcspn(cell, ",\n");
    assert_int_equal(*end, ',');
    return end + 1;
}

const char *csv_cell(const char *csv, int row, const char *column)
{
    row = row >= 0 ? row : csv_rows(csv) + row;
    assert_between(row, 0, csv_rows(csv) - 1);
    const char *cell = csv;
    for (int i = 0; i <= row; i++) {
        cell += strcspn(cell, "\n") + 1;
    }
    for (const char *name = csv;
         strcspn(name, ",\n") != strlen(column) || !string_starts_with(name, column);
         name = next_cell(name)) {
        cell = next_cell(cell);
    }
    return kept(string_copy_part(cell, strcspn(cell, ",\n")));
}

double csv_value(const char *csv, int row, const char *column)
{
    const char *cell = csv_cell(csv, row, column);
    return *cell != '\0' ? strtod(cell, NULL) : NAN;
}

double csv_mean(const char *csv, const char *column)
{
    double total = 0;
    int rows = csv_rows(csv);
    for (int row = 0; row < rows; row++) {
        total += csv_value(csv, row, column);
    }
    return total / rows;
}
