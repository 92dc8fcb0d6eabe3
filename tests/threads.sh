#!/usr/bin/env bash
# Builds in build-threads with ThreadSanitizer, and runs the suites that drive the program's threads.
# Usage: tests/threads.sh [build | quick | all]     `build` runs none, and `quick` is the default.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

QUICK=(broker/{admission,broker,metrics} worker/slots kinds/play store/db engine/{book_file,glimpse}
    dashboards/{mind,pool,recent,review,run_watch} cli/{import,live_games})
SLOW=(broker/trials engine/{players/faults,chess/bots/limits} dashboards/{play,serve}
    cli/{kills,run,shipping,uci})

case ${1:-quick} in
build | quick) suites=("${QUICK[@]}") ;;
all) suites=("${QUICK[@]}" "${SLOW[@]}") ;;
*) echo "usage: tests/threads.sh [build | quick | all]" >&2 && exit 2 ;;
esac

targets=(arbiter scripted_engine scripted_engine_othello)
for suite in "${suites[@]}"; do
    [[ ! -f tests/${suite%/*}/test_${suite##*/}.c ]] || targets+=("test_${suite//\//_}")
done
read -ra flags <<<"${ARBITER_CMAKE_FLAGS:-}"
cmake -S . -B build-threads --log-level=WARNING -DARBITER_SANITIZE=thread -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS=-O1 "${flags[@]}"
cmake --build build-threads --parallel "$(nproc)" --target "${targets[@]}"
[[ ${1:-} != build ]] || exit 0

# Reports go to files, since tests kill many processes and so never see their exit status.
reports=$(mktemp -d)
trap 'rm -r "$reports"' EXIT
export TSAN_OPTIONS="suppressions='$PWD/tests/support/threads.supp' log_path='$reports/report' exitcode=0"
status=0
ctest --test-dir build-threads --output-on-failure --parallel $((2 * $(nproc))) \
    --tests-regex "^($(IFS='|' && echo "${suites[*]}"))\$" || status=$?
if compgen -G "$reports/*" >/dev/null; then
    cat "$reports"/*
    exit 1
fi
exit "$status"
