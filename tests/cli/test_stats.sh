#!/usr/bin/env bash
# The figures here are fishtest's, from tests/data/statistics/vectors.tsv.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# line NUMBER ARGUMENTS...: that line of the text, with single spaces.
line() { arbiter stats "${@:2}" | sed -n "$1p" | xargs; }

test_the_document_has_every_figure() {
    expect_equal '[999,923,1962,1812,983,2250]' "$(
        arbiter stats --pentanomial 365,16618,36229,16974,390 --elo0 0 --elo1 2 --json |
            jq -c '[.elo, .elo95, .nelo, .nelo95, .los, .llr] | map(. * 1000 | floor)')"
    expect_equal '[40,true,null]' \
        "$(arbiter stats --trinomial 96,111,136 --json | jq -c '[(.elo | floor), has("llr"), .llr]')"
    [[ ! -e $ARBITER_HOME ]] || fail "it started a database"
}

test_counts_can_be_pasted_from_a_report_or_from_sql() {
    expect_equal "22 52.3% +15.8 +/- 115.5 +20.6 +/- 146.5 61.0%" \
        "$(line 4 --pentanomial '[1, 2, 4, 3, 1]')"
    expect_equal "$(line 4 --pentanomial 1,2,4,3,1)" "$(line 4 --pentanomial '{1,2,4,3,1}')"
}

test_the_model_is_printed_beside_the_bounds() {
    local test=(--pentanomial '223,9863,21279,10037,246' --elo0 0.5 --elo1 2.5)
    expect_equal "normalized 0.5 2.5 0.05 0.05 83,296 0.41 -2.94 2.94" "$(line 9 "${test[@]}")"
    expect_contains "$(line 10 "${test[@]}")" Undecided
    test+=(--model logistic --alpha 0.05 --beta 0.1)
    expect_equal "logistic 0.5 2.5 0.05 0.1 83,296 -3.07 -2.25 2.89" "$(line 9 "${test[@]}")"
    expect_equal "H0 accepted: the results fit a lead of 0.5 Elo better than one of 2.5." \
        "$(line 10 "${test[@]}")"
}

test_results_that_are_all_alike_give_a_reason_and_no_elo() {
    expect_equal "2 75.0% too little to tell" "$(line 4 --pentanomial 0,0,0,1,0)"
    expect_equal "0 too little to tell" "$(line 4 --trinomial 0,0,0)"
    expect_equal "4,250 0.0% too one-sided to give an Elo" "$(line 4 --trinomial 4250,0,0)"
    expect_equal "1,000 50.0% too uniform to give an Elo" "$(line 4 --pentanomial 0,0,500,0,0)"
    expect_equal '[null,null,null,null,null,111]' "$(
        arbiter stats --pentanomial 0,0,0,0,5550 --elo0 0 --elo1 5 --json |
            jq -c '[.elo, .elo95, .nelo, .nelo95, .los, (.llr | floor)]')"
}

# Five pairs with a mean of 0.85 and a variance of 0.04 put the score between 0.675 and 1.025.
test_an_interval_that_passes_a_perfect_score_is_shown_as_unbounded() {
    expect_contains "$(line 4 --pentanomial 0,0,1,1,3)" "+300.9 (+126.2 or more)"
    expect_contains "$(line 4 --pentanomial 3,1,1,0,0)" "-300.9 (-126.2 or less)"
    expect_equal '[536,126,null]' "$(arbiter stats --pentanomial 0,0,1,1,3 --json |
        jq -c '[(.elo95 | floor), (.elo_low | floor), .elo_high]')"
}

test_no_counts_give_nan_or_inf_or_a_margin_that_contradicts_los() {
    local counts
    for counts in {0,1,4,1000000000000},{0,1,4},{0,1,4,1000000000000}; do
        arbiter stats --trinomial "$counts" --elo0 -200 --elo1 200
        arbiter stats --pentanomial "0,0,$counts" --elo0 0 --elo1 1000 --model logistic
    done >all.txt
    expect_equal 96 "$(grep -c '^Estimate' all.txt)"
    expect_equal "" "$(grep -iE 'nan|inf|\+/- 0\.0\b' all.txt)"
    grep -E '(>99\.9|100\.0|<0\.1| 0\.0)%$' all.txt | grep -oE '[0-9.]+ \+/- [0-9.]+' >sure.txt
    expect_equal "" "$(awk '$3 > $1 && $3 > 0.1' sure.txt)"
}

test_bad_input_is_refused_with_a_remedy() {
    local counts
    expect_exit 2 "needs either --pentanomial" arbiter stats
    expect_exit 2 "needs either" arbiter stats --trinomial 1,2,3 --pentanomial 1,2,3,4,5
    for counts in 1,2 1,2,3,4 1,-2,3 1,,3 1,2.5,3 '' 1,2,99999999999999999999; do
        expect_exit 2 "give 3 counts from 0 to" arbiter stats --trinomial "$counts"
    done
    expect_exit 2 "needs both bounds" arbiter stats --trinomial 1,2,3 --elo1 5
    expect_exit 2 "needs both bounds" arbiter stats --trinomial 1,2,3 --alpha 0.1
    expect_exit 2 "make elo1 the greater" arbiter stats --trinomial 1,2,3 --elo0 5 --elo1 0
    expect_exit 2 '--elo1 is "inf"; use a number' arbiter stats --trinomial 1,2,3 --elo0 0 --elo1 inf
    expect_exit 2 "use normalized or logistic" arbiter stats --trinomial 1,2,3 --model bayes
}

run_tests "$@"
