#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_every_kind_has_a_job_for_every_game_whose_commented_keys_are_valid_too() {
    local kind game
    for kind in $(arbiter complete -- init "" | tail -n +3); do
        for game in chess chess960 othello; do
            arbiter init "$kind" --game $game -o job.yaml
            expect_equal "$kind $game" "$(arbiter check job.yaml --json | jq -r '.job | "\(.kind) \(.game)"')"
            mv job.yaml "$kind-$game.yaml"
        done
        sed -E '/my-/!s/^( *)# ([a-z_]+: |- )/\1\2/; /^sprt/d' "$kind-chess.yaml" | arbiter check - >/dev/null
    done
    [[ -f whatif-othello.yaml ]]
}

test_the_command_that_it_suggests_plays_the_job() {
    local next
    keep_database
    next=$(arbiter init simulation --game othello -o "it's mine.yaml" 2>&1 | grep 'arbiter run')
    eval "${next%%#*} --games 2 --json" >report.json
    expect_equal "finished 6" "$(jq -r '.run | "\(.state) \(.games_stored)"' report.json)"
}

test_nothing_is_overwritten() {
    echo mine | tee tournament.yaml >othello-tree.json
    expect_exit 2 "tournament.yaml exists already" arbiter init
    expect_exit 0 "was there already" arbiter init validation --game othello
    expect_equal $'mine\nmine' "$(cat tournament.yaml othello-tree.json)"
}

test_printing_and_mistakes_write_no_file() {
    expect_contains "$(arbiter init sweep -o -)" "kind: sweep"
    expect_exit 2 'did you mean "sweep"' arbiter init swep
    expect_exit 2 othello arbiter init --game go
    expect_exit 2 "cannot create absent/job.yaml" arbiter init -o absent/job.yaml
    expect_exit 2 "use -o FILE" arbiter init simulation --game othello -o -
    expect_equal "" "$(ls)"
}

test_the_version_names_program_protocol_and_schema() {
    local version migrations=("$ROOT"/schema/migrations/*.sql)
    version=$(sed -n 's/^project(arbiter VERSION \([0-9.]*\).*/\1/p' "$ROOT/CMakeLists.txt")
    expect_equal "arbiter $version,protocol 1,schema ${#migrations[@]}" "$(arbiter --version | paste -sd,)"
    expect_equal "[\"$version\",1,${#migrations[@]}]" "$(arbiter --version --json | jq -c '[.version, .protocol, .schema]')"
}

run_tests "$@"
