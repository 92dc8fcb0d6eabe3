#!/usr/bin/env bash
# The script's decisions, on a pretended machine: its PATH holds stand-ins that record their calls.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# make_machine LIBRARY...: it has everything but apt and these.
make_machine() {
    mkdir -p bin "the project/deploy" "the project/build"
    cp "$ROOT/deploy/bootstrap" "the project/deploy/"
    local name
    for name in bash cat dirname env grep nproc readlink; do ln -s "$(type -P $name)" bin/; done
    for name in make initdb; do stand_in $name true; done
    stand_in cc 'cat'
    stand_in sudo '"$@"'
    stand_in cmake "echo cmake \"\$*\" >>'$PWD/calls'"
    stand_in pkg-config "! grep -qx \"\$2\" '$PWD/lacking'"
    stand_in "../the project/build/arbiter" 'printf "[%s]" "$@"'
    printf '%s\n' "$@" >lacking
}

# add_apt PACKAGE: an apt that has this candidate, and whose `install` supplies everything.
add_apt() {
    stand_in apt-get "echo apt-get \"\$*\" >>'$PWD/calls'; case \$* in *install*) : >'$PWD/lacking'; esac"
    stand_in apt-cache "[ \"\$2\" = $1 ] && echo '  Candidate: 4.0' || echo '  Candidate: (none)'"
}

bootstrap() { PATH=$PWD/bin "the project/deploy/bootstrap" "$@"; }

test_without_apt_it_names_what_is_missing() {
    make_machine yaml-0.1 libzmq
    expect_exit 1 "try again: libyaml, libzmq" bootstrap build
    [[ ! -e calls ]] || fail "it went on to build"
}

test_it_installs_only_what_is_missing_under_the_distributions_name() {
    make_machine yaml-0.1 msgpack msgpack-c cmocka
    add_apt libmsgpack-dev
    bootstrap build
    expect_equal "--no-upgrade libyaml-dev libmsgpack-dev" "$(grep -o -e '--no-upgrade.*' calls)"

    rm calls
    printf '%s\n' msgpack msgpack-c >lacking
    add_apt libmsgpack-c-dev
    bootstrap build
    expect_equal "--no-upgrade libmsgpack-c-dev" "$(grep -o -e '--no-upgrade.*' calls)"
}

test_with_nothing_missing_it_leaves_apt_alone_and_plays_the_job() {
    make_machine cmocka
    add_apt none
    expect_equal "[run][$(pwd -P)/the project/jobs/examples/quick.yaml]" "$(bootstrap run)"
    expect_equal "[run][my job.yaml][--json]" "$(bootstrap run "my job.yaml" --json)"
    expect_equal 0 "$(grep -c apt-get calls || true)"
    expect_contains "$(cat calls)" "--target arbiter"
}

test_it_looks_for_every_library_that_the_build_asks_for() {
    local libraries library
    libraries=$(sed -n 's/>=[0-9.]*//; s/.*IMPORTED_TARGET \(.*\))/\1/p' "$ROOT/cmake/Libraries.cmake")
    expect_contains "$libraries" libpq
    make_machine
    while read -r library; do
        tr ' ' '\n' <<<"$library" >lacking
        bootstrap build && fail "bootstrap does not look for $library"
    done <<<"$libraries"
    : >lacking
    bootstrap build
}

test_a_failed_build_plays_nothing() {
    make_machine
    stand_in cmake 'echo broken >&2; exit 1'
    expect_exit 1 broken bootstrap run
}

test_an_unknown_action_gets_the_usage() {
    make_machine
    expect_exit 2 Usage bootstrap
    expect_exit 2 Usage bootstrap built
}

run_tests "$@"
