#!/usr/bin/env bash
# Measures `arbiter validate` on generated trees: CPU time and peak memory. Needs GNU time.
#     tests/bench/validate.sh [POSITIONS...]
set -euo pipefail

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
ARBITER=${ARBITER:-$ROOT/build/arbiter}
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
cd "$WORK"

(($#)) || set -- 100000 1000000
for count in "$@"; do
    "${ARBITER%/*}/tests/big_tree" "$count" >tree.json
    echo "$(wc -c <tree.json) bytes"
    command time -f '%U s user, %S s system, %M KB at the peak' "$ARBITER" validate tree.json
done
