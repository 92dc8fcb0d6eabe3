# shellcheck shell=bash
# Limits on what an engine says.

# talker [KEYS]: a job whose engine greets with the file `greeting` and, asked for a move, writes the
# file `last_words` to standard error and dies.
talker() {
    touch greeting last_words
    cat >talker.sh <<'END'
while read -r command _; do
    case $command in
    uci) cat greeting && echo uciok ;;
    isready) echo readyok ;;
    go) cat last_words >&2 && exit 3 ;;
    esac
done
END
    echo "{games: 2, players: [random, {command: sh, args: [talker.sh], dir: ., depth: 1, ${1:-}}]}" >job.yaml
}
told_name() { talker && arbiter check job.yaml | grep -o 'yx*' | grep x; }
fault_detail() {
    talker
    arbiter run job.yaml --concurrency 1 "$@" >/dev/null 2>&1 || true
    query "SELECT detail FROM faults WHERE run_id = (SELECT max(id) FROM runs) LIMIT 1"
}

engine_line() {
    { text $((N - 11)) ' ' && echo 'id name yxxx'; } >greeting
    expect_equal yxx "$(told_name)"
}
engine_name() {
    echo "id name y$(text "$N")" >greeting
    expect_equal "y$(text $((N - 1)))" "$(told_name)"
}
# offers BYTES: so many, to within a line, before the option that the job sets.
offers() {
    { copies $(($1 / 1000)) "option name $(text 983) type check" && echo 'option name Last type check'; } >greeting
    talker 'options: {Last: true}'
    arbiter check job.yaml
}
engine_options() {
    offers $((N - 1000))
    expect_exit 2 Last offers $((N + 1000))
}
long_detail() {
    { seq -f "%.0f $(text 190)" 31 && echo last; } >last_words
    fault_detail >detail
    grep -q last detail
    (($(wc -c <detail) > N - 300 && $(wc -c <detail) < N + 20)) || fail "it has $(wc -c <detail) bytes"
}
long_detail_line() {
    echo "y$(text "$N")" >last_words
    expect_equal "y$(text $((N - 1)))" "$(fault_detail | grep -o 'yxx*')"
}
long_log() {
    copies $((N / 10000 + 1)) "$(text 10000)" >last_words
    fault_detail --engine-log logs >/dev/null
    grep -rq "$((N >> 20)) MiB" logs
}

rows_of_engines() {
    shows 'A line from an engine' engine_line
    shows 'The options that it offers' engine_options
    shows 'What it calls itself' engine_name
    shows "A fault's detail" long_detail
    shows 'A line of that detail' long_detail_line
    shows "One engine's log of one game" long_log
}
