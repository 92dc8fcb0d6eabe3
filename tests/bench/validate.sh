#!/usr/bin/env bash
# Measures `arbiter validate` on generated trees: CPU time and peak memory. Needs GNU time.
#     tests/bench/validate.sh [POSITIONS...]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

cd "$SCRATCH"

(($#)) || set -- 100000 1000000
for count in "$@"; do
    "${ARBITER%/*}/tests/big_tree" "$count" >tree.json
    echo "$(wc -c <tree.json) bytes"
    command time -f '%U s user, %S s system, %M KB at the peak' "$ARBITER" validate tree.json
done
