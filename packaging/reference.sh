#!/bin/sh
# Prints the reference page or the man page, from the program's own tables.
#     reference.sh markdown|man PROGRAM
set -eu

format=$1
shoal=$2
commands=$("$shoal" --help | sed -n 's/^       shoal \([a-z]*\).*/\1/p')

# A heading, and standard input under it as it is.
section() {
    if [ "$format" = man ]; then
        printf '.SH %s\n.nf\n' "$(echo "$1" | tr '[:lower:]' '[:upper:]')"
        sed 's/\\/\\e/g; s/-/\\-/g; s/'"'"'/\\(aq/g; s/^/\\\&/'
        echo .fi
    else
        printf '\n## %s\n\n~~~text\n%s\n~~~\n' "$1" "$(cat)"
    fi
}

if [ "$format" = man ]; then
    cat <<'END'
.\" Made by `make reference`.
.TH SHOAL 1 "" shoal "User Commands"
.SH NAME
shoal \- a terminal sandbox for schools, flocks and ecosystems
.SH DESCRIPTION
shoal simulates animals that follow simple rules in three dimensions, and draws a top and a side view of them.
Rules can be switched and tuned while it runs.
A SCENE is the name of a built-in preset, a preset file or a save.
A name with a dot or a slash in it is a file.
END
else
    cat <<'END'
# Reference

`make reference` writes this page from the program's own tables, and `shoal list` prints the same lists.
END
fi

"$shoal" help all | section Usage
for command in $commands; do
    "$shoal" "$command" --help | section "shoal $command"
done
"$shoal" list keys | section Keys
"$shoal" list commands | section "Commands at the prompt"
"$shoal" list presets | section Presets
"$shoal" list lessons | section Lessons
"$shoal" list rules | section Rules
"$shoal" list words | section "Words of formulas"

if [ "$format" = man ]; then
    cat <<'END'
.SH EXIT STATUS
0 done; 1 an expectation or a lesson's check does not hold; 2 bad usage or a bad file; 3 the system failed, as with a full disk.
.SH ENVIRONMENT
.B NO_COLOR
turns colour off.
Progress in lessons is kept in
.IR $XDG_STATE_HOME/shoal ,
by default
.IR ~/.local/state/shoal .
.SH SEE ALSO
.BR "shoal list settings" ,
.BR "shoal list metrics" ,
and the manual in
.IR share/doc/shoal .
END
else
    "$shoal" list metrics | section Metrics
    "$shoal" list settings | section Settings
fi
