#!/bin/sh
# Names the packages that are missing for a job, as this system's package manager knows them. With
# --install it gets them, if that is apt. A PACKAGE goes by its name in Debian.
#     needs.sh [--install] build|test|PACKAGE...
set -eu

# A dash means that we know of no such package there.
names='
apt-get         dnf                pacman      apk              brew     pkg
gcc             gcc                gcc         build-base       -        -
pkg-config      pkgconf-pkg-config pkgconf     pkgconf          pkgconf  pkgconf
libncurses-dev  ncurses-devel      ncurses     ncurses-dev      ncurses  ncurses
libcglm-dev     cglm-devel         -           cglm-dev         cglm     cglm
libinih-dev     inih-devel         libinih     inih-dev         inih     inih
libutf8proc-dev utf8proc-devel     libutf8proc utf8proc-dev     utf8proc utf8proc
libcsv-dev      libcsv-devel       -           -                libcsv   libcsv
libcmocka-dev   libcmocka-devel    cmocka      cmocka-dev       cmocka   cmocka
tmux            tmux               tmux        tmux             tmux     tmux
ncurses-term    ncurses-term       ncurses     ncurses-terminfo ncurses  terminfo-db
'

present() {
    pkg_config=${PKG_CONFIG:-pkg-config}
    case $1 in
    gcc) command -v "$(echo "${CC:-cc}" | cut -d' ' -f1)" ;;
    pkg-config) $pkg_config --version ;;
    # The one that comes with macOS is older than this.
    libncurses-dev) $pkg_config --atleast-version=6.1 ncursesw ;;
    libcglm-dev) $pkg_config --exists cglm ;;
    libinih-dev) $pkg_config --exists inih ;;
    libutf8proc-dev) $pkg_config --exists libutf8proc ;;
    # It has no file for pkg-config.
    libcsv-dev) echo '#include <csv.h>' | sh -c "${CC:-cc} ${CPPFLAGS:-} -x c -E -" ;;
    libcmocka-dev) $pkg_config --exists cmocka ;;
    tmux) command -v tmux ;;
    ncurses-term) infocmp putty-256color ;;
    *) dpkg-query -W -f '${Status}' "$1" | grep -q 'ok installed' ;;
    esac >/dev/null 2>&1
}

# Prints what a manager calls a package, or nothing: name_for MANAGER PACKAGE
name_for() {
    echo "$names" | awk -v manager="$1" -v package="$2" '
        $1 == "apt-get" { for (i = 1; i <= NF; i++) column[$i] = i }
        $1 == package && $column[manager] != "-" { print $column[manager] }'
}

# Says how to get the missing packages from a manager other than apt: advise MANAGER COMMAND
advise() {
    known=
    unknown=
    for package in $missing; do
        name=$(name_for "$1" "$package")
        if [ -n "$name" ]; then
            known="$known $name"
        else
            unknown="$unknown $package"
        fi
    done
    [ -z "$known" ] || echo "shoal needs some packages. Get them with: $2$known"
    for package in $unknown; do
        case $1:$package in
        brew:gcc) echo "shoal needs a C compiler. Get one with: xcode-select --install" ;;
        pacman:libcglm-dev) echo "shoal needs cglm. Get it from the AUR." ;;
        pacman:libcsv-dev) echo "shoal needs libcsv. Get it from the AUR." ;;
        *:libcsv-dev) echo "shoal needs libcsv, and knows of no $1 package. Build it from its source." ;;
        *) echo "shoal needs what Debian calls $package, and knows of no $1 package." ;;
        esac
    done
}

has() {
    command -v "$1" >/dev/null
}

install=false
packages=
for word in "$@"; do
    case $word in
    --install) install=true ;;
    build) packages="$packages gcc pkg-config libncurses-dev libcglm-dev libinih-dev libutf8proc-dev libcsv-dev" ;;
    test) packages="$packages libcmocka-dev tmux ncurses-term" ;;
    *) packages="$packages $word" ;;
    esac
done

missing=
for package in $packages; do
    present "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo='sudo '
[ "$(id -u)" != 0 ] || sudo=
if ! has apt-get; then
    if has dnf; then
        advise dnf "${sudo}dnf install"
    elif has pacman; then
        advise pacman "${sudo}pacman -S --needed"
    elif has apk; then
        advise apk "${sudo}apk add"
    elif has brew; then
        advise brew "brew install"
    elif has pkg; then
        advise pkg "${sudo}pkg install"
    else
        echo "shoal needs what Debian calls:$missing"
        echo "It knows apt, dnf, pacman, apk, Homebrew and pkg, and finds none. On a Mac, install Homebrew."
    fi >&2
    exit 1
fi

echo "shoal needs these packages:$missing" >&2
if ! $install; then
    echo "Get them with: ${sudo}apt-get install$missing" >&2
    exit 1
fi
$sudo apt-get update -qq
# A machine that has just started may be busy with its own upgrades, so wait for the lock.
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $missing
