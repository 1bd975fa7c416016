/* The build on systems that are played by mock programs. The PATH holds only the mocks and a few
 * plain tools, so no real package manager is in reach. */
#include "support/check.h"
#include "support/shell.h"

#define WITH_MOCKS "env -i PATH=\"$HOME/mocks\" "
#define NEEDS WITH_MOCKS "sh \"$SOURCE/packaging/needs.sh\" "
#define MAKE WITH_MOCKS "make -s -C \"$SOURCE\" BUILD=\"$HOME/build\" PROGRAM=\"$HOME/program\" "

static void add_mock(const char *name, const char *script)
{
    write_file("script", kept(string_print("#!/bin/sh\n%s\n", script)));
    output_of("rm -f mocks/%s && install script mocks/%s", name, name);
}

/* It has no compiler and no library. Its package manager only notes what it is asked. */
static void bare_system(const char *manager)
{
    output_of("rm -rf mocks && mkdir mocks && : >asked && "
              "for tool in awk basename cut env grep make sed sh uname; do "
              "ln -s \"$(command -v $tool)\" mocks; done");
    add_mock("id", "echo 1000");
    add_mock("sudo", "\"$@\"");
    add_mock(manager, kept(string_print("echo \"$*\" >>'%s'", scratch_path("asked"))));
}

static const char *advice_of_make_run(const char *manager)
{
    bare_system(manager);
    struct outcome outcome = shell(MAKE "run");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(output_of("cat asked"), "");
    return outcome.err;
}

TEST(make_run_names_the_packages_of_each_manager)
{
    assert_contains(advice_of_make_run("dnf"),
                    ": sudo dnf install gcc pkgconf-pkg-config ncurses-devel cglm-devel inih-devel "
                    "utf8proc-devel libcsv-devel\n");
    assert_contains(advice_of_make_run("pacman"),
                    ": sudo pacman -S --needed gcc pkgconf ncurses libinih libutf8proc\n"
                    "shoal needs cglm. Get it from the AUR.\n"
                    "shoal needs libcsv. Get it from the AUR.\n");
    assert_contains(advice_of_make_run("apk"),
                    ": sudo apk add build-base pkgconf ncurses-dev cglm-dev inih-dev utf8proc-dev\n"
                    "shoal needs libcsv, and knows of no apk package.");
    assert_contains(advice_of_make_run("brew"),
                    ": brew install pkgconf ncurses cglm inih utf8proc libcsv\n"
                    "shoal needs a C compiler. Get one with: xcode-select --install\n");
    assert_contains(advice_of_make_run("pkg"),
                    ": sudo pkg install pkgconf ncurses cglm inih utf8proc libcsv\n");
    assert_contains(advice_of_make_run("zypper"), "what Debian calls: gcc pkg-config libncurses");
}

TEST(only_what_is_missing_is_named_and_root_needs_no_sudo)
{
    bare_system("dnf");
    add_mock("id", "echo 0");
    add_mock("cc", "true");
    add_mock("pkg-config", "[ \"$2\" != inih ]");
    assert_string_equal(shell(NEEDS "build").err,
                        "shoal needs some packages. Get them with: dnf install inih-devel\n");
    assert_string_equal(shell(NEEDS "povray").err,
                        "shoal needs what Debian calls povray, and knows of no dnf package.\n");
    add_mock("pkg-config", "true");
    assert_int_equal(shell(NEEDS "build").status, 0);
}

TEST(apt_installs_only_when_told_to)
{
    bare_system("apt-get");
    add_mock("brew", "false");
    struct outcome outcome = shell(NEEDS "test");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, ": sudo apt-get install libcmocka-dev tmux ncurses-term\n");
    assert_string_equal(output_of("cat asked"), "");
    output_of(NEEDS "--install build");
    assert_contains(output_of("cat asked"), "update -qq\ninstall -y ");
    assert_contains(output_of("cat asked"), " gcc pkg-config libncurses-dev libcglm-dev "
                                            "libinih-dev libutf8proc-dev libcsv-dev\n");
}

TEST(a_mac_finds_the_ncurses_and_libcsv_of_homebrew)
{
    bare_system("brew");
    add_mock("uname", "echo Darwin");
    add_mock("brew", "echo /brew");
    add_mock("cc", "case $* in *-isystem/brew/include*) ;; *) false ;; esac");
    add_mock("pkg-config", "case $PKG_CONFIG_PATH in /brew/opt/ncurses/lib/pkgconfig:*) "
                           "echo -I/keg -L/keg ;; *) false ;; esac");
    const char *flags = output_of(MAKE "--eval 'show: ; $(NEEDS) build && "
                                       "echo $(INCLUDES) $(LDLIBS)' show");
    assert_contains(flags, "-isystem/keg -isystem/brew/include -L/brew/lib");
    assert_contains(flags, "-L/keg -lcsv");
}

TEST(files_are_embedded_alike_with_the_od_of_bsd)
{
    bare_system("pkg");
    write_file("two.ini", "a\n");
    add_mock("od", "printf '          141 012                    \\n\\n'");
    assert_contains(output_of(WITH_MOCKS "sh \"$SOURCE/packaging/embed.sh\" list two.ini"),
                    "{\"two\",\n\"\\141\\012\"\n\"\"\n},");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(make_run_names_the_packages_of_each_manager),
        cmocka_unit_test(only_what_is_missing_is_named_and_root_needs_no_sudo),
        cmocka_unit_test(apt_installs_only_when_told_to),
        cmocka_unit_test(a_mac_finds_the_ncurses_and_libcsv_of_homebrew),
        cmocka_unit_test(files_are_embedded_alike_with_the_od_of_bsd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
