/* The manual: its examples run, its links lead somewhere, and its tables are not stale. */
#include <glob.h>
#include <stdlib.h>

#include "support/check.h"
#include "support/shell.h"

/* An `ini` block whose first line is "; NAME" is written to that file; an `sh` block is run. */
static void run_block(const char *page, const char *language, const char *body)
{
    size_t line = strcspn(body, "\n");
    if (string_starts_with(language, "ini\n") && string_starts_with(body, "; ") &&
        strcspn(body + 2, " \n") == line - 2) {
        write_file(kept(string_copy_part(body + 2, line - 2)), body);
    } else if (string_starts_with(language, "sh\n")) {
        struct outcome outcome = shell("set -e\n%s", body);
        if (outcome.status != 0) {
            fail_msg("%s: this example ends with %d:\n%s\n%s", page, outcome.status, body,
                     outcome.err);
        }
    }
}

static int run_page(const char *page)
{
    int blocks = 0;
    const char *text = output_of("cat \"$SOURCE/%s\"", page);
    for (const char *fence = strstr(text, "\n```"); fence != NULL; blocks++) {
        const char *body = strchr(fence + 1, '\n') + 1;
        const char *end = strstr(body - 1, "\n```");
        assert_non_null(end);
        run_block(page, fence + strlen("\n```"), kept(string_copy_part(body, end + 1 - body)));
        fence = strstr(end + 1, "\n```");
    }
    return blocks;
}

TEST(the_reference_pages_are_fresh)
{
    output_of("cd \"$SOURCE\" && sh packaging/reference.sh markdown shoal | diff docs/reference.md "
              "- >&2");
    output_of(
        "cd \"$SOURCE\" && sh packaging/reference.sh man shoal | diff packaging/shoal.1 - >&2");
}

TEST(every_link_leads_to_a_file_and_every_page_is_linked)
{
    output_of(
        "cd \"$SOURCE\" && for page in README.md docs/*.md; do"
        "  for link in $(grep -o '](\\([^)#:]*\\)[)#]' $page | tr -d ']()#'); do"
        "    ls $(dirname $page)/$link || exit; done;"
        "  [ $page = README.md ] || grep -q \"($page)\" README.md || { echo $page >&2; exit 1; };"
        "done");
}

static void build_with_rules(const char *file, const char *program)
{
    output_of("env -u MAKEFLAGS make -C \"$SOURCE\" -j2 RULES=\"$HOME/%s\" BUILD=build/student "
              "PROGRAM=\"$HOME/%s\"",
              file, program);
}

TEST(each_students_own_file_is_built_even_if_it_has_a_built_in_name)
{
    output_of("for who in ada bob; do mkdir $who; sed \"s/depth/divide/g; s/help = ./&$who /\" "
              "\"$SOURCE/docs/depth.c\" >$who/divide.c; done");
    build_with_rules("ada/divide.c", "ada/shoal");
    build_with_rules("bob/divide.c", "bob/shoal");
    assert_contains(output_of("ada/shoal list rules | grep ^divide"), " ada ");
    assert_contains(output_of("bob/shoal list rules | grep ^divide"), " bob ");
}

/* From here on `shoal` is a build with the template rule, which the guide to rules needs. */
TEST(the_template_builds_into_an_untouched_tree)
{
    assert_lacks(output_of("shoal list rules"), "depth");
    output_of("cp \"$SOURCE/docs/depth.c\" .");
    build_with_rules("depth.c", "own");
    output_of("ln -sf ~/own ~/.bin/shoal");
    assert_contains(output_of("shoal dump boids --set fish.depth=on"), "[x]depth 1");
}

TEST(the_examples_run)
{
    glob_t pages;
    assert_int_equal(glob("docs/*.md", 0, NULL, &pages), 0);
    int blocks = run_page("README.md");
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        blocks += run_page(pages.gl_pathv[i]);
    }
    globfree(&pages);
    assert_above(blocks, 20);
}

/* `make install` and the Debian package put shoal in different folders. */
TEST(the_sshd_recipe_suits_every_way_of_installing)
{
    const char *page = output_of("cat \"$SOURCE/docs/classroom.md\"");
    assert_contains(page, "ForceCommand shoal join");
    assert_contains(page, "\nPerSourcePenaltyExemptList ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_pages_are_fresh),
        cmocka_unit_test(every_link_leads_to_a_file_and_every_page_is_linked),
        cmocka_unit_test(each_students_own_file_is_built_even_if_it_has_a_built_in_name),
        cmocka_unit_test(the_template_builds_into_an_untouched_tree),
        cmocka_unit_test(the_examples_run),
        cmocka_unit_test(the_sshd_recipe_suits_every_way_of_installing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
