#!/bin/sh
# Prints the path of a program that Debian 12 lacks. One on the PATH will do. Otherwise it gets
# conda-forge's build, and keeps that under FOLDER, with any further packages.
#     conda_program.sh FOLDER PROGRAM VERSION [PACKAGE...]
set -eu
prefix=$1/$2-$3
program=$2
version=$3
shift 3

command -v "$program" && exit
if [ ! -x "$prefix/bin/$program" ]; then
    command -v micromamba >/dev/null || {
        echo "This needs $program $version. Put it on the PATH, or install micromamba, which will get it." >&2
        exit 1
    }
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$program=$version" "$@" >&2
fi
echo "$prefix/bin/$program"
