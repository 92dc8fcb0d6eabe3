#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# on_terminal COMMAND: runs a shell command on a terminal, to which standard input is typed.
on_terminal() { SHELL=/bin/sh script --quiet --return --command "$1" /dev/null | tr -d '\r'; }

to_full_disk() { "$@" >/dev/full; }

sleepers_are() { [[ $(query "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == "$1" ]]; }

test_the_default_is_an_aligned_table() {
    expect_equal $'name     n  note\n----  ----  -------\n日本   1.5\nab    -100  \\x1b[2J' \
        "$(arbiter sql "SELECT * FROM (VALUES ('日本', 1.5, NULL), ('ab', -100, E'\\x1b[2J')) AS t (name, n, note)")"
}

test_csv_tells_null_from_empty_and_disarms_only_text() {
    expect_equal $'\'=a,b,c,d,e\n-1,\'-1,,"","x,""y"""' \
        "$(arbiter sql --csv "SELECT -1 AS \"=a\", '-1' AS b, NULL AS c, '' AS d, 'x,\"y\"' AS e")"
}

test_json_agrees_with_postgresqls_own() {
    cat >row.sql <<'END'
SELECT 1 AS i, -2.5 AS n, 1e100::float8 AS f, true AS b, NULL AS nothing, '12' AS digits,
    E'"\\\n\t\x01é😀' AS t, E'{"a":\n[1, null]}'::json AS j, '"s"'::jsonb AS jb,
    ARRAY[[1, NULL], [3, 4]] AS grid, '{}'::integer[] AS empty, '[0:1]={t,f}'::bool[] AS shifted,
    ARRAY['a b', NULL, 'NULL', '', E'q"\\', '{,}'] AS texts, ARRAY['{"k": "v"}'::jsonb] AS js
END
    arbiter sql --json <row.sql >ours.json
    arbiter sql --json "SELECT json_agg(r) AS theirs FROM ($(cat row.sql)) AS r" >theirs.json
    expect_equal "$(jq -c '.[0].theirs' theirs.json)" "$(jq -c . ours.json)"
    expect_equal '[1,true,null,"12",[[1,null],[3,4]]]' "$(jq -c '.[0] | [.i, .b, .nothing, .digits, .grid]' ours.json)"
}

test_json_has_no_nan_loses_no_digit_and_repeats_no_key() {
    expect_equal $'[\n{"a":null,"a_2":[null],"a_3":9007199254740993}\n]' \
        "$(arbiter sql --json "SELECT 'NaN'::numeric a, '{-Infinity}'::float8[] a, 9007199254740993 a")"
}

test_no_rows_still_gives_a_header_or_an_array() {
    expect_equal id "$(arbiter sql --csv "SELECT id FROM runs")"
    expect_equal "[]" "$(arbiter sql --json "SELECT id FROM runs")"
    expect_equal "[]" "$(arbiter sql --json "-- nothing")"
}

test_several_statements_are_one_transaction_and_one_document() {
    arbiter sql --json "CREATE TABLE public.t (n int); INSERT INTO t VALUES (1), (2); TABLE t; SELECT 3 AS m" >out 2>said
    expect_equal '[{"n":1},{"n":2},{"m":3}]' "$(jq -c . out)"
    expect_contains "$(cat said)" "INSERT 0 2"
    expect_exit 2 "division by zero" arbiter sql "DELETE FROM t; SELECT 1 / 0"
    expect_equal 2 "$(query "SELECT count(*) FROM t")"
}

test_a_query_file_is_read_as_people_save_it() {
    expect_equal $'n\n1' "$(printf '\xEF\xBB\xBF-- one\r\nSELECT 1 AS n;\r\n' | arbiter sql --csv)"
    printf "SELECT\n'\xE9'" >latin.sql
    expect_exit 2 "line 2 of the query is not UTF-8" arbiter sql <latin.sql
    printf 'SELECT 1\0 + 1' >nul.sql
    expect_exit 2 "not UTF-8" arbiter sql - <nul.sql
    expect_exit 2 "there is no query" arbiter sql </dev/null
    expect_exit 2 "over 64 MiB" arbiter sql </dev/zero
}

test_a_mistake_gives_the_message_the_place_and_the_hint() {
    expect_exit 2 'column "resul" does not exist
  line 2: resul FROM games
          ^
  hint: Perhaps you meant to reference the column "games.result".' arbiter sql $'SELECT\nresul FROM games'
    expect_exit 2 "syntax error at end of input" arbiter sql "SELECT 1 +"
    expect_exit 2 "use --csv" arbiter sql "COPY (SELECT 1) TO STDOUT"
    expect_exit 2 "choose one" arbiter sql --csv --json "SELECT 1"
}

test_a_lost_connection_is_not_the_users_mistake() {
    expect_exit 1 "lost the connection" arbiter sql "SELECT pg_terminate_backend(pg_backend_pid())"
}

test_an_endless_answer_streams_and_a_closed_pipe_ends_it_quietly() {
    local format
    for format in --csv --json --; do
        expect_equal 3 "$("$ARBITER" sql $format "SELECT generate_series(1, 1e15::bigint)" 2>said | head -n 3 | wc -l || true)"
        expect_equal "" "$(cat said)"
    done
}

test_a_full_disk_is_a_failure() {
    expect_exit 1 "No space left" to_full_disk arbiter sql "SELECT 1"
}

test_ctrl_c_cancels_the_query() {
    # Otherwise the server would notice by itself that the client has gone.
    start sql.log "$ARBITER" sql "SELECT set_config(name, '0', false) FROM pg_settings
        WHERE name = 'client_connection_check_interval'; SELECT pg_sleep(300)"
    wait_until sleepers_are 1
    kill -INT "$STARTED"
    local status=0
    wait "$STARTED" || status=$?
    expect_equal 130 $status
    wait_until sleepers_are 0
}

test_a_terminal_is_sent_no_control_characters() {
    expect_equal $'t\n\\x1b[2J' "$(on_terminal "'$ARBITER' sql --csv \"SELECT chr(27) || '[2J' AS t\"")"
}

test_on_a_terminal_it_opens_psql_with_the_views_and_hides_the_password() {
    cat >typed <<'END'
SELECT 'games: ' || count(*) FROM games;
\! tr '\0' ' ' </proc/$PPID/cmdline >command; echo "$PGPASSWORD" >password
\q
END
    export PSQL_PAGER=cat PSQLRC=/dev/null PSQL_HISTORY=$PWD/history
    expect_contains "$(on_terminal "'$ARBITER' sql" <typed)" "games: 0"

    local url
    url=$(arbiter db url)
    arbiter sql "CREATE ROLE analyst LOGIN; GRANT USAGE ON SCHEMA arbiter TO analyst; GRANT SELECT ON games TO analyst"
    export ARBITER_DB="$url&user=analyst&password=hunter2"
    expect_contains "$(on_terminal "'$ARBITER' sql" <typed)" "games: 0"
    expect_contains "$(cat command)" "user=analyst"
    [[ $(cat command) != *hunter2* ]] || fail "the password is on the command line"
    expect_equal hunter2 "$(cat password)"
}

test_a_file_or_a_command_of_psql_is_told_from_a_query() {
    expect_exit 2 'arbiter sql <mine.sql' arbiter sql mine.sql
    expect_exit 2 "psql's" arbiter sql '\dv'
    expect_equal 1 "$(query 'SELECT t.sql FROM (SELECT 1 AS sql) t ORDER BY t.sql')"
}

test_no_view_can_be_written_through() {
    expect_equal "" "$(query "SELECT table_name FROM information_schema.views
        WHERE table_schema = 'arbiter' AND is_updatable = 'YES' AND is_trigger_updatable = 'NO'")"
    arbiter import - --name kept <<<'1. e4 e5 1-0'
    expect_exit 2 'the view games is read-only' arbiter sql 'DELETE FROM games'
    expect_exit 2 'the view runs is read-only' arbiter sql 'UPDATE runs SET games_stored = 0'
    expect_equal 1 "$(query 'SELECT count(*) FROM games')"
    arbiter delete kept
}

keep_database
run_tests "$@"
