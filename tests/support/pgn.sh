# shellcheck shell=bash
# For tests that write their own PGN.

# game WHITE BLACK RESULT MOVES [TAG=VALUE]...: six lines, and one more for each tag.
game() {
    local tag
    printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n' "$1" "$2" "$3"
    for tag in "${@:5}"; do printf '[%s "%s"]\n' "${tag%%=*}" "${tag#*=}"; done
    printf '\n%s %s\n\n' "$4" "$3"
}
