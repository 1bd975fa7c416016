#!/bin/sh
# Prints the path of a program that Debian 12 lacks. One on the PATH will do. Otherwise it gets
# conda-forge's build, and keeps that under FOLDER.
#     conda_program.sh FOLDER PROGRAM VERSION
set -eu
prefix=$1/$2-$3

command -v "$2" && exit
if [ ! -x "$prefix/bin/$2" ]; then
    command -v micromamba >/dev/null || {
        echo "This needs $2 $3. Put it on the PATH, or install micromamba, which will get it." >&2
        exit 1
    }
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$2=$3" >&2
fi
echo "$prefix/bin/$2"
