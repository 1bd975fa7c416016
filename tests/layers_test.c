/* Each folder of src/ includes only what lies below it, only term/ knows ncurses, and only
 * base/system.c knows the operating system. */
#include <glob.h>

#include "base/file.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"

#define DRAW_AND_BELOW "draw/ base/"
#define SCENE_AND_BELOW "scene/ rules/ sim/ formula/ " DRAW_AND_BELOW
#define RUN_AND_BELOW "run/ " SCENE_AND_BELOW
#define SANDBOX_AND_BELOW "sandbox/ work/ lesson/ play/ experiment/ " RUN_AND_BELOW
#define SNAPSHOT_AND_BELOW "sim/snapshot.h sim/look.h sim/terrain/seabed.h " DRAW_AND_BELOW
#define UI_AND_BELOW "ui/ class/ report/ view/ export/ net/ " SANDBOX_AND_BELOW

static const char *const layers[][2] = {
    {"base", "base/"},
    {"draw", DRAW_AND_BELOW},
    {"formula", "formula/ base/"},
    {"sim", "sim/ formula/ " DRAW_AND_BELOW},
    {"rules", "rules/ sim/rule.h base/"},
    {"scene", SCENE_AND_BELOW},
    {"run", RUN_AND_BELOW},
    {"experiment", "experiment/ " RUN_AND_BELOW},
    {"play", "play/ experiment/ " RUN_AND_BELOW},
    {"lesson", "lesson/ play/ experiment/ " RUN_AND_BELOW},
    {"work", "work/ lesson/ play/ experiment/ " RUN_AND_BELOW},
    {"sandbox", SANDBOX_AND_BELOW},
    {"view", "view/ " SNAPSHOT_AND_BELOW},
    {"export", "export/ " SNAPSHOT_AND_BELOW},
    {"net", "net/ " SNAPSHOT_AND_BELOW},
    {"report", "report/ view/ export/ " SANDBOX_AND_BELOW},
    {"class", "class/ report/ net/ " SANDBOX_AND_BELOW},
    {"ui", UI_AND_BELOW},
    {"plain", "plain/ " UI_AND_BELOW},
    {"term", "term/ " DRAW_AND_BELOW},
    {"app", "app/ term/ plain/ " UI_AND_BELOW},
};

static bool may_include(const char *file, const char *header)
{
    for (int i = 0; i < COUNT_OF(layers); i++) {
        char *rest = (char *)kept(string_copy(layers[i][1]));
        bool is_home = string_starts_with(file, kept(string_print("src/%s/", layers[i][0])));
        while (is_home && *rest != '\0') {
            if (string_starts_with(header, string_next_word(&rest))) {
                return strstr(header, "..") == NULL;
            }
        }
    }
    return false;
}

static bool may_use_library(const char *file, const char *header)
{
    if (strstr(header, "curses") != NULL || string_equal(header, "term.h")) {
        return string_starts_with(file, "src/term/");
    }
    if (string_equal(header, "csv.h")) {
        return string_equal(file, "src/base/sheet.c");
    }
    if (string_equal(header, "utf8proc.h")) {
        return string_equal(file, "src/base/unicode.c");
    }
    return !string_equal(header, "ini.h") || string_starts_with(file, "src/scene/");
}

static int check_includes(const char *file, struct text *breaches)
{
    struct text source = {0};
    int count = 0;
    assert_true(file_read(file, SIZE_MAX, &source, &(struct problem){0}));
    for (const char *at = text_string(&source); (at = strstr(at, "#include ")) != NULL; count++) {
        at += strlen("#include ");
        const char *header = kept(string_copy_part(at + 1, strcspn(at + 1, "\">")));
        if (!(*at == '"' ? may_include(file, header) : may_use_library(file, header))) {
            text_print(breaches, "%s may not include %s\n", file, header);
        }
    }
    text_free(&source);
    return count;
}

static bool asks_for_system(const char *file, const char *source)
{
    static const char *const marks[] = {"__linux", "__gnu_linux", "__GLIBC", "__APPLE", "__MACH",
                                        "BSD__",   "__unix",      "_WIN32",  "__CYGWIN"};
    bool asks = false;
    for (int i = 0; i < COUNT_OF(marks); i++) {
        asks |= strstr(source, marks[i]) != NULL;
    }
    return asks && !string_equal(file, "src/base/system.c");
}

static glob_t source_files(void)
{
    glob_t files;
    assert_int_equal(glob("src/*/*.[ch]", 0, NULL, &files), 0);
    assert_int_equal(glob("src/*/*/*.[ch]", GLOB_APPEND, NULL, &files), 0);
    return files;
}

TEST(every_include_is_allowed)
{
    glob_t files = source_files();
    struct text breaches = {0};
    int includes = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        includes += check_includes(files.gl_pathv[i], &breaches);
    }
    assert_above(includes, files.gl_pathc);
    globfree(&files);
    assert_string_equal(kept(text_take(&breaches)), "");
}

TEST(only_one_file_asks_which_system_this_is)
{
    glob_t files = source_files();
    struct text breaches = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct text source = {0};
        assert_true(file_read(files.gl_pathv[i], SIZE_MAX, &source, &(struct problem){0}));
        if (asks_for_system(files.gl_pathv[i], text_string(&source))) {
            text_print(&breaches, "%s asks which system this is\n", files.gl_pathv[i]);
        }
        text_free(&source);
    }
    globfree(&files);
    assert_string_equal(kept(text_take(&breaches)), "");
}

TEST(a_breach_would_be_seen)
{
    assert_false(may_include("src/view/wall.c", "sim/world.h"));
    assert_false(may_include("src/sim/world.c", "sim/../run/run.h"));
    assert_false(may_include("src/unlisted/file.c", "base/text.h"));
    assert_false(may_use_library("src/ui/ui.c", "ncurses.h"));
    assert_true(asks_for_system("src/net/link.c", "#if defined(__FreeBSD__)"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_include_is_allowed),
        cmocka_unit_test(only_one_file_asks_which_system_this_is),
        cmocka_unit_test(a_breach_would_be_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
