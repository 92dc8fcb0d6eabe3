#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# A tree in which `top` may use `low` alone, and has the given line.
make_tree() {
    mkdir -p low side top/inner
    echo 'arbiter_folder(low)' >low/CMakeLists.txt
    echo 'arbiter_folder(side USES low)' >side/CMakeLists.txt
    printf 'arbiter_folder(top\n  USES low\n  LINKS side)\n' >top/CMakeLists.txt
    touch low/a.h side/b.h
    printf '#include "low/a.h"\n#include <sys/types.h>\n%s\n' "$1" >top/inner/c.c
}

test_a_folder_may_include_itself_and_what_it_uses() {
    make_tree '#include "top/inner/c.h"'
    "$ROOT/.ci/check-includes" .
}

test_any_other_folder_is_refused_however_it_is_written() {
    make_tree '#include "side/b.h"'
    expect_exit 1 "top/inner/c.c:3: top/ may not use side/" "$ROOT/.ci/check-includes" .
    make_tree '#  include <side/b.h>'
    expect_exit 1 "top/ may not use side/" "$ROOT/.ci/check-includes" .
    make_tree '#include "low/../side/b.h"'
    expect_exit 1 "from the root" "$ROOT/.ci/check-includes" .
}

run_tests "$@"
