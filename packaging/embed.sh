#!/bin/sh
# Prints a C array of the given INI files, so that the binary needs no files beside it.
#     embed.sh ARRAY FILE...
# A number at the front of a file's name sets the order, and is no part of the name.
set -eu

array=$1
shift
printf '#include "scene/file_source.h"\n\nconst struct builtin %s[] = {\n' "$array"
for file in "$@"; do
    printf '{"%s",\n' "$(basename "$file" .ini | sed 's/^[0-9]*-//')"
    # BSD's od pads its lines with spaces at both ends.
    od -An -v -to1 "$file" | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
    printf '},\n'
done
printf '{0, 0}};\n'
