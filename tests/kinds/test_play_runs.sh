#!/usr/bin/env bash
# What the other commands make of the runs that hold people's games.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

store() { "${ARBITER%/*}/tests/store_played" "$@"; }
api() { "${ARBITER%/*}/tests/api_get" "/api/runs/$1" "${@:2}"; }

MATE='f3 e5 g4 Qh4#'
store chess you hard "$MATE"
store chess medium you "$MATE" 'The "Fool"'
store chess you medium ''
store othello easy you 'e6 f4 e3 f6 g5 d6 e7 f5 c5'

test_the_report_shows_the_record_by_level() {
    expect_contains "$(arbiter report play-chess | tr -s ' ')" "you medium 2 1 1 0 50.0% 0
you hard 1 0 1 0 0.0% 0"
    expect_equal '[["medium",1,1,0],["hard",0,1,0]]' \
        "$(arbiter report play-chess --json | jq -c '.play.records | map([.opponent, .wins, .losses, .draws])')"
    expect_contains "$(arbiter status)" "1 won, 2 lost, 0 drawn"
}

test_every_export_has_the_games() {
    expect_contains "$(arbiter export play-chess --where "game_number = 2")" '[Hints "1"]
[Drill "The \"Fool\""]'
    expect_equal '[0,1,0]' "$(arbiter export play-chess --format json | jq -c '.games | map(.hints)')"
    local format
    for format in epd:3 csv:4 jsonl:3; do
        expect_equal "${format#*:}" "$(arbiter export play-chess --format "${format%:*}" | wc -l)"
    done
    expect_contains "$(arbiter export play-chess --format html)" "Won unaided"
    expect_contains "$(arbiter export play-othello)" "PB[you]PW[easy]"
    expect_contains "$(arbiter export play-othello --format record)" "Undos: 0"
    expect_equal e6f4e3f6g5d6e7f5c5 "$(arbiter export play-othello --format transcript)"
}

test_the_dashboards_documents_have_the_games() {
    expect_contains "$(api play-chess)" "Won unaided"
    expect_equal null "$(api play-chess | jq .pace.games_per_s)"
    expect_equal 3 "$(api play-chess/games | jq '.games | length')"
    local route
    for route in live games/2 games/3 history openings exports; do
        expect_equal null "$(api "play-chess/$route" | jq .error)"
    done
}

test_a_later_game_is_counted_though_the_run_was_finished() {
    store chess960 you easy ''
    local digest
    digest=$(arbiter report play-chess960 --json | jq .digest)
    arbiter index play-chess960
    arbiter index play-chess960 --explorer
    store chess960 you easy e4
    [[ $(arbiter report play-chess960 --json | jq .digest) != "$digest" ]] || fail "the digest is stale"
    expect_equal 2 "$(api play-chess960/explorer | jq .games)"
    expect_exit 0 "1 game added" arbiter index play-chess960
    arbiter delete play-chess960
    expect_equal 0 "$(query "SELECT count(*) FROM play_records WHERE game = 'chess960'")"
}

test_it_cannot_be_played_on_or_paused() {
    expect_exit 2 "\`arbiter play chess\` adds to it" arbiter resume play-chess
    expect_exit 2 "cannot be resumed or extended" arbiter extend play-chess --games 2
    expect_exit 1 "already finished" arbiter pause play-chess
}

test_last_means_it_only_when_there_is_no_other_run() {
    expect_equal play-othello "$(api last | jq -r .run.name)"
    printf '%s\n' 'games: 2' 'players: [easy, medium]' >match.yaml
    arbiter submit match.yaml
    arbiter delete play-othello
    store othello easy you ''
    expect_equal match "$(api last | jq -r .run.name)"
}

run_tests "$@"
