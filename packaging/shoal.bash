# Completion for shoal. It asks the program for its words, so it is never out of date.

_shoal_names() {
    shoal list "$1" 2>/dev/null | cut -d' ' -f1
}

_shoal_words() {
    local command=$1 previous=$2 word=$3
    case $previous in
    --set | --vary) _shoal_names settings && return ;;
    --metrics) _shoal_names metrics && return ;;
    --lesson) _shoal_names lessons && return ;;
    --simd) echo auto off && return ;;
    --format) shoal help "$command" | sed -n 's/^Formats://p' | tr -d ,. && return ;;
    esac
    if [[ $word == -* ]]; then
        shoal help "$command" | sed -n 's/^  \(-[a-z-]*\).*/\1/p'
        return
    fi
    case $command in
    lesson) _shoal_names lessons ;;
    show | check) _shoal_names presets && _shoal_names lessons ;;
    list) echo presets lessons rules settings metrics keys commands ;;
    grade | mark | report | join) ;;
    "") shoal --help | sed -n 's/^       shoal \([a-z]*\).*/\1/p' && _shoal_names presets ;;
    *) _shoal_names presets ;;
    esac
}

_shoal() {
    local word=${COMP_WORDS[COMP_CWORD]} command=
    ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
    mapfile -t COMPREPLY < <(compgen -W "$(_shoal_words "$command" "${COMP_WORDS[COMP_CWORD - 1]}" "$word")" -- "$word")
}

complete -o default -F _shoal shoal
