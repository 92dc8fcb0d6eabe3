# shellcheck shell=bash
# Completion for bash. The program says what fits: see `arbiter complete --help`.

_arbiter() {
    local line=${COMP_LINE:0:COMP_POINT} words=() piece i
    # Bash also splits words at = and :, so pieces with no space between them are joined again.
    for ((i = 0; i <= COMP_CWORD; i++)); do
        if ((i == 0)) || [[ $line == [[:space:]]* ]]; then words+=(""); fi
        line=${line#"${line%%[![:space:]]*}"}
        piece=${COMP_WORDS[i]}
        ((i < COMP_CWORD)) || piece=$line
        words[-1]+=$piece
        line=${line:${#piece}}
    done
    words[-1]=${words[-1]#[\"\']}

    local paths settled choice kept=$((${#words[-1]} - ${#2}))
    COMPREPLY=()
    {
        read -r paths && IFS= read -r settled
        while read -r choice _; do
            choice=$settled$choice
            COMPREPLY+=("${choice:kept}")
        done
    } < <("${1/#\~\//$HOME/}" complete -- "${words[@]:1}" 2>/dev/null)

    case $paths:${#COMPREPLY[@]} in
    folders:*) compopt -o dirnames ;;
    files:0) compopt -o default ;;
    files:*)
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
        ;;
    esac
}

complete -F _arbiter arbiter
