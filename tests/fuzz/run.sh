#!/bin/sh
# Runs fuzzers that are already built, one after the other.
#     run.sh SHOAL BUILD SECONDS NAME...
# Each starts from the files in tests/fuzz/seeds/NAME, from what `sow` makes for it, and from what
# its earlier runs left in BUILD/corpus/NAME. An input that fails is written to BUILD/failed/.
set -eu

shoal=$1
build=$2
seconds=$3
shift 3

sow() {
    case $1 in
    preset) cp presets/*.ini "$2" ;;
    lesson) [ ! -d lessons ] || cp lessons/*.ini tests/data/*.ini "$2" ;;
    hand_in) cp tests/data/*.handin "$2" ;;
    marks) cp tests/data/*.marks "$2" ;;
    trials) sed -n 's/^trials = //p' tests/data/experiment.handin >"$2/sample" ;;
    save)
        # A save spells out every default. The preset's own text is shorter, and so fuzzes faster.
        for preset in presets/boids.ini presets/minnows.ini tests/fuzz/seeds/preset/*; do
            "$shoal" dump "$preset" --set count=3 --ticks 3 --at 1:noise=1 --format hash \
                --save "$2/whole.save" >/dev/null
            {
                sed '/^timeline_done/d; /^$/q' "$2/whole.save"
                grep -v '^;' "$preset"
                printf '[log]\n1 = remove 1\n2 = drop food 1 2 3\n2 = set count=2\n'
                sed -n '/^.now.$/,$p' "$2/whole.save"
            } >"$2/$(basename "$preset" .ini).save"
        done
        ;;
    esac
    [ ! -d "tests/fuzz/seeds/$1" ] || cp "tests/fuzz/seeds/$1"/* "$2"
}

mkdir -p "$build/failed"
for name in "$@"; do
    corpus=$build/corpus/$name
    log=$build/$name.log
    mkdir -p "$corpus"
    sow "$name" "$corpus"
    if ! "$build/tests/fuzz/${name}_fuzz" -max_total_time="$seconds" -max_len=8192 -timeout=120 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$build/failed/$name-" "$corpus" 2>"$log"; then
        tail -n 60 "$log"
        exit 1
    fi
    echo "fuzz-$name: $(tail -n 1 "$log")"
done
