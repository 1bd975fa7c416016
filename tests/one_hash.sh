#!/bin/sh
# Fails unless every build of shoal gives the hash of the first, on each preset and on a big flock.
#     one_hash.sh PROGRAM 'OTHER COMMAND'...
set -eu

hashes() {
    for file in presets/*.ini; do
        preset=$(basename "$file" .ini)
        case $preset in
        big-*) ticks=10 ;;
        *) ticks=300 ;;
        esac
        printf '%s ' "$preset"
        "$@" dump "$preset" --format hash --ticks "$ticks" --threads 4
    done
    printf 'crowd '
    "$@" dump boids --set count=10000 --set 'world.size=450 110 90' --format hash \
        --ticks "${CROWD_TICKS:-20}" --threads 4
}

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
first=$1
shift
hashes "$first" >"$folder/wanted"
for command in "$@"; do
    # shellcheck disable=SC2086 # the command may start with an emulator
    hashes $command >"$folder/got"
    diff "$folder/wanted" "$folder/got"
    echo "The same $(wc -l <"$folder/got") hashes from $command"
done
