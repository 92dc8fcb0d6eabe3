# shellcheck shell=bash
# Limits on the command line, and at the terminal.

# with_words COUNT FORMAT ARGUMENTS...: adds the words of FORMAT for each number from 1.
with_words() {
    # shellcheck disable=SC2046
    arbiter "${@:3}" $(seq -f "$2" "$1")
}
many_words() { with_words $((N - 1)) %.0f validate --help; }
many_options() { with_words $((N - 1)) --db=%.0f sql --help; }
many_match_words() { with_words "$N" %.0f match; }
submit() {
    echo 'players: [random, easy]' >job.yaml
    arbiter submit job.yaml "$@"
}
many_tags() {
    # shellcheck disable=SC2046
    submit $(seq -f '--tag=t%.0f=x' "$N")
}
long_tag() { submit --tag "t=$(text $((N - 2)))"; }
idle_worker() { arbiter worker --exit-when-idle 1ms --concurrency 1 "$@"; }
many_endpoints() {
    # shellcheck disable=SC2046
    idle_worker $(seq -f '--broker=ipc://none%.0f' "$N")
}
long_endings() { arbiter solve - < <(comments "$N" | tr '#' ' '); }

uci_line() {
    expect_contains "$({ text $((N - 7)) ' ' && echo isready; } | arbiter uci)" readyok
    expect_contains "$({ text $((N - 6)) ' ' && echo isready; } | arbiter uci)" "over $((N >> 20)) MiB"
}
gtp_line() {
    expect_contains "$({ text $((N - 4)) ' ' && echo name; } | arbiter gtp)" "= Arbiter"
    expect_contains "$({ text $((N - 3)) ' ' && echo name; } | arbiter gtp)" "? a line may have $N bytes"
}

rows_of_the_command_line() {
    edge 'Words after the command' many_words
    edge 'Options' many_options
    past 'Words of match' many_match_words
    edge '-event and -site' arbiter match -engine cmd=a -engine cmd=b -each depth=1 -site '<TEXT>' --print-job
    edge 'Tags of a run' many_tags
    edge 'A --tag' long_tag
    edge '--priority' submit --priority '<N>'
    past '--concurrency' idle_worker --broker ipc://none --concurrency '<N>'
    past 'Endpoints of a broker or worker' many_endpoints
    past "A worker's name" idle_worker --broker ipc://none --name '<TEXT>'
    edge 'The depth of perft' arbiter perft chess '<N>' --position '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1'
    edge 'A count given to stats' arbiter stats --trinomial '1,<N>,1'
    past 'A file for solve' long_endings
    shows 'A line sent to arbiter uci' uci_line
    shows 'A line sent to arbiter gtp' gtp_line
}

at_the_terminal() {
    # shellcheck disable=SC2016
    term_start 200 30 bash -c 'ulimit -v "$0" -t "$1" && exec "${@:2}"' "$MEMORY_KIB" "$CPU_SECONDS" \
        "$ARBITER" "$@"
}
long_name() {
    at_the_terminal play chess --name "$(text $((N + 1)))"
    term_await_exit 2
    term_await "$N bytes"
}
large_save() {
    export ARBITER_HOME=$PWD/home
    arbiter play chess --saved >/dev/null 2>&1
    truncate -s "$N" home/saves/chess/1.json
    truncate -s $((N + 1)) home/saves/chess/2.json
    expect_equal 2 "$(arbiter play chess --saved | awk "/at most $((N >> 20)) MiB/ { print \$1 }")"
}
many_people() {
    local i store=${ARBITER%/*}/tests/store_played
    for ((i = 1; i < N; i += 2)); do "$store" chess "p$i" "p$((i + 1))" e4; done
    "$store" chess p1 "p$N" e4
}
many_playouts() {
    arbiter import - --name reviewed <<<'1. e4 e5 1-0'
    at_the_terminal review reviewed 1 --ply 1
    term_await 'Ply '
    term_keys w
    term_await 'which moves'
    term_keys Enter
    term_await 'How many games'
    term_keys C-u $((N + 1)) Enter
    term_await "from 1 to $N"
}

# theme_after_reading BYTES THEME: the file says modern, and `t` goes on to the next theme.
theme_after_reading() {
    { text $(($1 - 19)) ' ' && echo '{"theme":"modern"}'; } >"$ARBITER_HOME/terminal.json"
    at_the_terminal watch
    term_await Runs
    term_keys t
    term_await "Theme: $2"
    rm "$ARBITER_HOME/terminal.json"
}
large_preferences() {
    theme_after_reading "$N" minimalist
    theme_after_reading $((N + 1)) modern
}
# Each branch is two moves, and the next leaves it after the first.
deep_branches() {
    local i moves=({a..h}{3,6} {a..h}{4,5} Rh2) aside
    arbiter import - --name branched <<<'1. Nf3 1-0'
    at_the_terminal review branched 1 --ply 0
    term_await 'Ply 0'
    for ((i = 0; i <= N; i++)); do
        aside=Ra$((i % 2 ? 2 : 7))
        ((i > 0)) || aside=Nf6
        term_type "${moves[i]}"
        term_keys Enter "$aside" Enter Left
    done
    term_await "Ply $((N + 1)) of $((N + 2))"
    # The last branch has replaced the one before it, so leaving it goes back two plies.
    term_keys u
    term_await "Ply $((N - 1)) of $N"
}

rows_of_playing() {
    shows "A person's name" long_name
    shows 'A saved game' large_save
    EXITS=1 costly past 'Players in the run of played games' many_people
    shows 'The preferences file' large_preferences
    shows 'Branches within branches in a review' deep_branches
    shows "Games for each move of a review's what-if" many_playouts
}
