/* Each way of installing gives a shoal that runs the sandbox and a lesson outside the checkout. */
#include "support/check.h"
#include "support/terminal.h"

#define MAKE "env -u MAKEFLAGS make -j2 "

static void try_out(const char *program)
{
    struct terminal terminal =
        terminal_start(80, 24, kept(string_print("%s && %s lesson two-views", program, program)));
    terminal_expect(terminal, "A1 side");
    terminal_expect(terminal, " reef  seed");
    terminal_press(terminal, "q");
    terminal_expect(terminal, "k skip");
    terminal_press(terminal, "q y");
    terminal_expect(terminal, "ended 0");
}

TEST(install_and_uninstall_from_the_tarball)
{
    output_of(MAKE "-C \"$SOURCE\" dist BUILD=\"$HOME/dist\" && tar xf dist/shoal-*.tar.gz");
    output_of(MAKE "-C shoal-*/ install DESTDIR=\"$HOME/stage\" PREFIX=/opt/fish CC=gcc CFLAGS=-O1 "
                   "LDFLAGS=-Wl,-rpath,/marker");
    assert_contains(output_of("readelf -d stage/opt/fish/bin/shoal"), "/marker");
    try_out("stage/opt/fish/bin/shoal");
    struct outcome manual =
        shell("MANWIDTH=100 man --warnings -l stage/opt/fish/share/man/man1/shoal.1");
    assert_contains(manual.out, "--expect EXPR");
    assert_string_equal(manual.err, "");
    output_of(MAKE "-C shoal-*/ uninstall DESTDIR=\"$HOME/stage\" PREFIX=/opt/fish");
    assert_string_equal(output_of("find stage -type f"), "");
}

static const char *completions(const char *words)
{
    return output_of("bash -c '. \"$SOURCE/packaging/shoal.bash\"; COMP_WORDS=(shoal %s); "
                     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _shoal; echo \"${COMPREPLY[@]}\"'",
                     words);
}

TEST(bash_completes_commands_names_and_flags)
{
    assert_string_equal(completions("sw"), "sweep\n");
    assert_string_equal(completions("dump vic"), "vicsek\n");
    assert_string_equal(completions("dump --exp"), "--expect\n");
    assert_string_equal(completions("dump --format ha"), "hash\n");
    assert_string_equal(completions("lesson align"), "alignment\n");
}

TEST(the_debian_package_is_free_of_lintian_errors)
{
    output_of(MAKE "-C \"$SOURCE\" deb BUILD=\"$HOME/package\"");
    output_of("lintian --allow-root --fail-on error package/shoal_*.deb >&2");
    output_of("dpkg-deb --extract package/shoal_*.deb unpacked");
    try_out("unpacked/usr/bin/shoal");
    output_of("cmp unpacked/usr/share/doc/shoal/packaging/shoal-browser.service "
              "\"$SOURCE/packaging/shoal-browser.service\"");
}

TEST(the_static_binary_needs_nothing_beside_it)
{
    output_of(MAKE "-C \"$SOURCE\" static BUILD=\"$HOME/alone\" && mkdir empty && cp "
                   "alone/shoal-static empty/shoal");
    assert_lacks(output_of("readelf -l empty/shoal"), "interpreter");
    try_out("empty/shoal");
    /* An empty root has no terminal descriptions, no locales and no accounts. */
    try_out("$([ $(id -u) = 0 ] || echo unshare -r) /usr/sbin/chroot empty /shoal");
}

TEST(a_clone_runs_with_the_readme_command)
{
    output_of("git clone -q \"file://$SOURCE\" clone && " MAKE "-C clone");
    struct terminal terminal = terminal_start(80, 24, "make -C clone run");
    terminal_expect(terminal, "A1 side");
    terminal_hang_up(terminal);
    try_out("clone/shoal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(install_and_uninstall_from_the_tarball),
        cmocka_unit_test(bash_completes_commands_names_and_flags),
        cmocka_unit_test(the_debian_package_is_free_of_lintian_errors),
        cmocka_unit_test(the_static_binary_needs_nothing_beside_it),
        cmocka_unit_test(a_clone_runs_with_the_readme_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
