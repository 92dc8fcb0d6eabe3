#!/usr/bin/env bash
# Usage: [SCREENSHOTS=FOLDER] test_browser.sh [FILE.test.js...]
# Runs the tests in browser/, or those named, with one database, one server and one Chromium.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$ROOT/tests/dashboards/browser
FILES=("$HERE"/*.test.js)
(($# == 0)) || mapfile -t FILES < <(realpath "$@")
[[ -z ${SCREENSHOTS:-} ]] || SCREENSHOTS=$(realpath -m "$SCREENSHOTS")
unset ARBITER_TOKEN

lack() {
    [[ -z ${ARBITER_NEEDS_BROWSER:-} ]] || fail "$*"
    skip "$*"
}

command -v node >/dev/null || lack "Node.js is not installed"
[[ -d $ROOT/node_modules/playwright-core ]] || lack "playwright-core is not installed; run npm ci"
said=$(node "$HERE/chromium.js" 2>&1) || lack "$said"

keep_database
export ARBITER
"$HERE/make_runs.sh" 2>"$SCRATCH/runs.log" || fail "$(cat "$SCRATCH/runs.log")"
trap 'end_started; clean_up' EXIT
start "$SCRATCH/serve.log" "$ARBITER" serve --listen 0
wait_until grep -q '^http' "$SCRATCH/serve.log"

DASHBOARD=$(grep '^http' "$SCRATCH/serve.log") SCRATCH=$SCRATCH \
    node --test-reporter=spec "$HERE/run.js" "${FILES[@]}" || exit 1
kill "$STARTED"
wait "$STARTED" || fail "the server did not end well: $(cat "$SCRATCH/serve.log")"
