#!/usr/bin/env bash
# Whatever writes a file or prints much, when its disk is full or its reader has left.

# Disks are mounted in a namespace of this script's own, so that they go when it does.
if [[ -z ${OWN_MOUNTS:-} ]] && unshare --mount true 2>/dev/null; then
    OWN_MOUNTS=1 exec unshare --mount bash "$0" "$@"
fi
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
load_runs runs

cat >"$SCRATCH/discs.yaml" <<'END'
{name: discs, game: othello, seed: 1, games: 60,
 players: [{bot: random, name: =1+1}, {bot: random, name: 'a;@b'}]}
END
arbiter run "$SCRATCH/discs.yaml" >/dev/null 2>&1 || fail "the run failed"
for i in {1..60}; do
    printf '[White "%s"]\n[Black "b"]\n[Result "1/2-1/2"]\n1. e4 e5 1/2-1/2\n\n' "a$i"
done | arbiter import - --name pieces >/dev/null 2>&1 || fail "the import failed"
{ cat "$DATA/trees/wrong_fen.json" && printf '%8000s' ''; } >"$SCRATCH/faulty.json"

# Each is given a file's name as its last word, and writes over 4 KiB.
WRITERS=(
    "export pieces --format "{pgn,epd,csv,jsonl,json,html}" -o"
    "export discs --format "{ggf,transcript,record}" -o"
    "trees italian-game --format "{outline,json,pgn}" -o"
    "validate $SCRATCH/faulty.json --fix -o"
    "db backup"
    "match -engine name=a -engine name=b -each cmd=$SCRIPTED_ENGINE nodes=1 -rounds 1 -maxmoves 1
     -event $(printf 'e%.0s' {1..200}) -site $(printf 's%.0s' {1..200}) -pgnout append=false"
)

# write_to FILE WRITER
write_to() {
    # shellcheck disable=SC2086
    if [[ $2 == match* ]]; then arbiter $2 "file=$1"; else arbiter $2 "$1"; fi
}

# expect_old_file_kept CAUSE WRITER...: they all fail to replace disk/file.
expect_old_file_kept() {
    local writer before
    before=$(cksum <disk/file)
    for writer in "${@:2}"; do
        expect_exit 1 "$1" write_to disk/file "$writer"
        expect_equal "file $before" "$(ls -A disk) $(cksum <disk/file)"
    done
}

test_a_full_disk_fails_loudly_and_keeps_the_old_file() {
    mkdir disk
    [[ -n ${OWN_MOUNTS:-} ]] || skip "mount namespaces are not allowed here"
    mount -t tmpfs -o size=8k disk disk || skip "tmpfs is not allowed here"
    trap 'umount --lazy disk' EXIT
    printf '%4000s' old >disk/file
    # One page is free, so that each fails in mid-write. A match's games would fit in it.
    expect_old_file_kept "No space left on device" "${WRITERS[@]:0:${#WRITERS[@]}-1}"
    expect_exit 1 "No space left on device" write_to disk/new "${WRITERS[0]}"
    printf '%8100s' old >disk/file
    expect_old_file_kept "No space left on device" "${WRITERS[-1]}"
}

test_so_does_a_limit_on_the_size_of_files() {
    mkdir disk
    printf '%1000s' old >disk/file
    (ulimit -f 1 && expect_old_file_kept "File too large" "${WRITERS[@]: -4}")
}

into_full_disk() { arbiter "$@" >/dev/full; }

test_lost_output_is_a_failure_with_a_cause() {
    local command said status
    for command in "report pieces --json" "export pieces --format html" "trees italian-game" \
        "db backup -" "validate $SCRATCH/faulty.json"; do
        status=0
        # shellcheck disable=SC2086
        said=$(into_full_disk $command 2>&1) || status=$?
        expect_equal 1 "$status"
        [[ $said =~ "cannot write to standard output: "("No space"|"some of it was lost") ]] ||
            fail "$command said: $said"
    done
}

# As under a service manager, which ignores SIGPIPE. Query and engines would otherwise never end.
test_a_closed_pipe_ends_each_command_at_once_and_quietly() {
    local command status
    mkfifo pipe
    exec 3<>pipe
    exec 4>pipe 3<&-
    trap '' PIPE
    for command in "export discs" "export pieces --format html" "report pieces" "status --json" \
        "trees italian-game" "openings $ROOT/jobs/examples/classics.pgn" "db backup -" \
        "validate $SCRATCH/faulty.json --json" \
        "sql SELECT(generate_series(1,1e18::bigint))" uci gtp "perft othello 3"; do
        status=0
        # shellcheck disable=SC2086
        yes isready 2>/dev/null | timeout 60 "$ARBITER" $command >&4 2>said || status=${PIPESTATUS[1]}
        [[ $status =~ ^(0|1|141)$ && ! -s said ]] || fail "$command exited $status: $(cat said)"
    done
}

test_no_csv_has_a_formula() {
    arbiter export discs --format csv --where 'game_number = 1' >games.csv
    expect_contains "$(cat games.csv)" ",'=1+1,"
    expect_contains "$(cat games.csv)" ",\"a;'@b\","
    expect_contains "$(cat games.csv)" ",'---------------------------OX------XO--------------------------- X,"
    expect_equal "-1,-0.5,-1e-20,'-Infinity,'-1,'-01:00:00" \
        "$(query "SELECT -1, -0.5, -1e-20::float8, '-inf'::float8, '-1', -interval '1h'")"
}

run_tests "$@"
