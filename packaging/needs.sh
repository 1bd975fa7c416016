#!/bin/sh
# Names the Debian or Ubuntu packages that are missing for a job, and with --install gets them.
#     needs.sh [--install] build|test|PACKAGE...
set -eu

present() {
    pkg_config=${PKG_CONFIG:-pkg-config}
    case $1 in
    gcc) command -v "$(echo "${CC:-cc}" | cut -d' ' -f1)" ;;
    pkg-config) command -v "$pkg_config" ;;
    libncurses-dev) "$pkg_config" --exists ncursesw ;;
    libcglm-dev) "$pkg_config" --exists cglm ;;
    libinih-dev) "$pkg_config" --exists inih ;;
    libutf8proc-dev) "$pkg_config" --exists libutf8proc ;;
    # It has no file for pkg-config.
    libcsv-dev) echo '#include <csv.h>' | sh -c "${CC:-cc} ${CPPFLAGS:-} -E -" ;;
    libcmocka-dev) "$pkg_config" --exists cmocka ;;
    tmux) command -v tmux ;;
    ncurses-term) infocmp putty-256color ;;
    *) dpkg-query -W -f '${Status}' "$1" | grep -q 'ok installed' ;;
    esac >/dev/null 2>&1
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

sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
echo "shoal needs these packages:$missing" >&2
if ! $install || ! command -v apt-get >/dev/null; then
    echo "On Debian or Ubuntu, get them with: ${sudo:+$sudo }apt-get install$missing" >&2
    exit 1
fi
$sudo apt-get update -qq
# A machine that has just started may be busy with its own upgrades, so wait for the lock.
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $missing
