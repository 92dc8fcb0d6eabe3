#!/usr/bin/env bash
# Makes the empty database that suites copy, which is several times quicker than making their own.
set -euo pipefail
export ARBITER_HOME=$TEST_TEMPLATE
unset ARBITER_DB
rm -rf "$ARBITER_HOME"
"$ARBITER" db start
"$ARBITER" db migrate
"$ARBITER" db stop
