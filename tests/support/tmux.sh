# shellcheck shell=bash
# Drives a program in a terminal, through a tmux server of the test's own. Source it after
# harness.sh. Each test has its own server, which ends with it.
command -v tmux >/dev/null || skip "tmux is not installed"

# The server runs in the foreground, as a job of the test, so the harness ends it.
term() { tmux -u -S "$TERM_SOCKET" "$@"; }

# Left to the hang-up, a program would outlive its test, and LeakSanitizer can spin on that signal.
term_end() {
    [[ -s $TERM_SOCKET.status || ! -s $TERM_SOCKET.pid ]] || kill -KILL "$(term_pid)" 2>/dev/null || true
}

# term_start COLUMNS ROWS COMMAND...: runs it in a new terminal, in place of any other, from the
# test's folder. Put `env NAME=VALUE` in front to change TERM or LANG.
term_start() {
    local columns=$1 rows=$2
    shift 2
    if [[ -z ${TERM_SOCKET:-} ]]; then
        TERM_SOCKET=$SCRATCH/tmux-$BASHPID
        printf 'set -g %s\n' 'status off' 'escape-time 0' 'default-terminal tmux-256color' >"$TERM_SOCKET.conf"
        start tmux.log env -u TMUX -u NO_COLOR -u LC_ALL -u LC_CTYPE LANG=C.UTF-8 \
            tmux -u -S "$TERM_SOCKET" -f "$TERM_SOCKET.conf" -D
        trap 'term_end && end_started' EXIT
        wait_until term -N show-options -g status >/dev/null 2>&1
    fi
    term_end
    term kill-session 2>/dev/null || true
    rm -f "$TERM_SOCKET".{status,pid}
    # shellcheck disable=SC2016 # For the shell in the terminal.
    term new-session -d -x "$columns" -y "$rows" -c "$PWD" bash -c '
        stty -g >"$0.before"
        trap : INT
        (echo "$BASHPID" >"$0.pid" && exec "$@")
        status=$?
        stty -g >"$0.after"
        echo "$status" >"$0.status"
        exec cat >/dev/null' "$TERM_SOCKET" "$@"
}

term_pid() { cat "$TERM_SOCKET.pid"; }
term_text() { term capture-pane -p; }
# With the escape sequences of its colours.
term_paint() { term capture-pane -p -e; }
# With what has scrolled away, and long lines joined.
term_history() { term capture-pane -p -J -S -; }
term_shows() { [[ $(term_text) == *"$1"* ]]; }
term_lacks() { ! term_shows "$1"; }

# term_until COMMAND...: as wait_until, but a failure shows the screen.
term_until() { (wait_until "$@") || fail "the screen is:"$'\n'"$(term_text)"; }
term_await() { term_until term_shows "$1"; }
term_await_gone() { term_until term_lacks "$1"; }

# term_keys KEY...: by tmux's names, such as Enter, Escape, Down, NPage and C-c.
term_keys() { term send-keys "$@"; }
term_type() { term send-keys -l -- "$1"; }
term_resize() { term resize-window -x "$1" -y "$2"; }

# term_mouse BUTTON X Y M|m: as the terminal reports a press (M) or a release, counting from 0.
term_mouse() {
    local report
    if [[ $(term display-message -p '#{mouse_sgr_flag}') == 1 ]]; then
        printf -v report '\e[<%d;%d;%d%s' "$1" $(($2 + 1)) $(($3 + 1)) "$4"
        term_type "$report"
    else
        local button=$1 bytes
        [[ $4 == M ]] || button=3
        read -ra bytes <<<"$(printf '%x ' 27 91 77 $((button + 32)) $(($2 + 33)) $(($3 + 33)))"
        term send-keys -H "${bytes[@]}"
    fi
}

term_click_at() {
    term_mouse 0 "$1" "$2" M
    term_mouse 0 "$1" "$2" m
}

# term_click TEXT: on the first place that shows it. No wide character may come before it.
term_click() {
    local LC_ALL=C.UTF-8 line before y=0
    term_await "$1"
    while IFS= read -r line; do
        if [[ $line == *"$1"* ]]; then
            before=${line%%"$1"*}
            term_click_at "${#before}" "$y"
            return
        fi
        y=$((y + 1))
    done < <(term_text)
    fail "[$1] left the screen before it was clicked"
}

# term_square_place SQUARE: prints its column and row, found by the labels of the board.
term_square_place() {
    local LC_ALL=C.UTF-8 lines y before left gap
    local labels='(a( +)b +c +d +e +f +g +h|h( +)g +f +e +d +c +b +a)'
    mapfile -t lines < <(term_text)
    for ((y = 0; y < ${#lines[@]}; y++)); do
        [[ ${lines[y]} =~ $labels ]] || continue
        before=${lines[y]%%"${BASH_REMATCH[1]}"*}
        gap=${BASH_REMATCH[2]}${BASH_REMATCH[3]}
        left=$((${#before} - ${#gap} / 2 - 2))
        before+=${BASH_REMATCH[1]%%"${1:0:1}"*}
        while ((y-- > 0)); do
            [[ ${lines[y]:left:1} == "${1:1:1}" ]] || continue
            echo "${#before} $y"
            return
        done
        break
    done
    return 1
}

# term_click_square SQUARE...: such as e2 e4, on a board that shows its coordinates.
term_click_square() {
    local square x y
    for square; do
        term_until term_square_place "$square" >"$TERM_SOCKET.place"
        read -r x y <"$TERM_SOCKET.place"
        term_click_at "$x" "$y"
    done
}

# term_wheel up|down
term_wheel() { term_mouse "$([[ $1 == up ]] && echo 64 || echo 65)" 5 5 M; }

# On the ordinary screen, with a cursor, and with neither the mouse nor the keypad taken.
term_is_plain() {
    [[ $(term display-message -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{keypad_cursor_flag}') == 0100 ]]
}

# term_await_exit STATUS: the command ends so, and leaves the terminal as it found it.
term_await_exit() {
    term_until test -s "$TERM_SOCKET.status"
    [[ $(<"$TERM_SOCKET.status") == "$1" ]] ||
        fail "it exited $(<"$TERM_SOCKET.status"), not $1:"$'\n'"$(term_history)"
    expect_equal "$(<"$TERM_SOCKET.before")" "$(<"$TERM_SOCKET.after")"
    term_until term_is_plain
}
