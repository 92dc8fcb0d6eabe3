#!/usr/bin/env bash
# The logs of brokers and workers.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database
unset ARBITER_LOG_LEVEL ARBITER_LOG_FORMAT

# levels_in LOG: the levels that it has, if each line is an object of the three fields.
levels_in() {
    jq -nRr '[inputs | fromjson
        | if keys_unsorted == ["time", "level", "message"]
            and (.time | sub("\\.[0-9]{3}Z$"; "Z") | fromdate - now | fabs < 600)
          then .level else error("malformed: \(.)") end] | unique | join(",")' "$1"
}

play_a_run() {
    printf '%s\n' 'games: 4' 'players: [random, random]' >job.yaml
    arbiter wait "$(arbiter submit job.yaml)" --timeout 1m >/dev/null
}

test_json_has_one_object_a_line_at_the_level_asked_for() {
    start broker.log "$ARBITER" broker --listen ipc://broker.sock --log-format json --log-level debug
    local broker=$STARTED name='a "quoted\" é'
    ARBITER_LOG_FORMAT=json start worker.log "$ARBITER" worker --broker ipc://broker.sock --name "$name"
    play_a_run
    kill -KILL "$STARTED"
    wait_until grep -q warning broker.log
    kill "$broker" && wait "$broker"
    expect_equal debug,info,warning "$(levels_in broker.log)"
    expect_contains "$(levels_in worker.log)" info
    [[ $(levels_in worker.log) != *debug* ]] || fail "debug is not the default"
    expect_contains "$(jq -r .message broker.log)" "worker $name joined"
}

test_an_option_overrides_the_environment_and_a_level_hides_what_is_below_it() {
    export ARBITER_LOG_LEVEL=warning ARBITER_LOG_FORMAT=json
    start broker.log "$ARBITER" broker --listen ipc://broker.sock --log-format text
    start_worker one --log-level info
    play_a_run
    kill -KILL "$STARTED"
    wait_until test -s broker.log
    grep -Eq '^[0-9-]{10}T[0-9:.]{12}Z warning: worker one has' broker.log
    expect_equal 0 "$(grep -c ' info: ' broker.log)"
    expect_contains "$(levels_in one.log)" info
}

# expect_fatal STATUS PART ARGUMENTS...: it ends with an error in JSON.
expect_fatal() {
    local status=0
    arbiter "${@:3}" 2>fatal.log || status=$?
    expect_equal "$1" "$status"
    expect_equal error "$(levels_in fatal.log)"
    expect_contains "$(jq -r .message fatal.log)" "$2"
}

test_a_fatal_error_is_json_too() {
    expect_fatal 2 '--listen is needed' broker --log-format json
    expect_fatal 2 'did you mean "--listen"?' broker --lisen x --log-format=json
    expect_fatal 2 'did you mean "warning"?' worker --log-format json --log-level warnin
    export ARBITER_LOG_FORMAT=json
    expect_fatal 2 'needs a value' worker --broker
    expect_fatal 2 '"\xff\x1b"\"' worker --broker ipc://broker.sock --name $'\xff\e"\\'
    expect_fatal 1 $'\ncheck that PostgreSQL' broker --listen ipc://broker.sock --db "host=$PWD"
    ARBITER_LOG_FORMAT=xml expect_exit 2 'ARBITER_LOG_FORMAT is "xml"; use text or json' arbiter broker
}

# log_to_pipe COMMAND...: becomes the command, with its log going to the pipe and SIGPIPE deadly.
log_to_pipe() { exec env --default-signal=PIPE "$@" 2>pipe 3<&-; }

start_services_on_pipe() {
    start broker.log log_to_pipe "$ARBITER" broker --listen ipc://broker.sock --log-format json
    BROKER=$STARTED
    start worker.log log_to_pipe "$ARBITER" worker --broker ipc://broker.sock --log-format json
    WORKER=$STARTED
}

test_services_go_on_when_the_reader_of_their_log_has_gone() {
    mkfifo pipe
    start_services_on_pipe
    exec 3<pipe
    play_a_run
    exec 3<&-
    play_a_run
    kill "$BROKER" && wait "$BROKER"
    kill "$WORKER" && wait "$WORKER"
}

test_services_go_on_while_their_log_is_not_read_and_then_say_what_was_lost() {
    mkfifo pipe
    exec 3<>pipe
    yes '' | dd of=pipe oflag=nonblock bs=4096 iflag=fullblock 2>/dev/null || true
    start_services_on_pipe
    play_a_run
    start read.log cat pipe
    play_a_run
    wait_until grep -q 'messages were lost' read.log
    sed '/^$/d' read.log >lines.log
    expect_equal info,warning "$(levels_in lines.log)"
}

run_tests "$@"
