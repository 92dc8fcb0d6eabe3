#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# offers EXPECTED WORD...: the paths, then the choices.
offers() { expect_equal "$1" "$(arbiter complete -- "${@:2}" | sed 2d | cut -f1 | paste -sd' ')"; }

test_choices_follow_the_command_line_and_no_database_is_made() {
    offers "none keys" ke
    offers "none --format" export last --f
    offers "none start stop" db st
    offers files db backup ""
    offers none db start ""
    offers folders keys add ""
    offers "none last" report --db url ""
    offers "none simulation sweep" init s
    offers "none easy expert" play othello --opponent e
    offers "none easy" uci --bot e
    offers "none H0 H1" wait last --expect ""
    offers "none -rounds" match -ro
    offers "files ruy-lopez" validate all ru
    offers none nonsense ""
    [[ ! -e $ARBITER_HOME ]]
}

pane() { tmux -S socket "$@"; }
shows() { pane capture-pane -p | grep -qF -- "$1"; }

# completes TYPED COMPLETED
completes() {
    pane send-keys C-u "arbiter $1" Tab
    wait_until shows "arbiter $2"
}

# try_shell COMMAND SET-UP
try_shell() {
    touch "my job.yaml" rubbish.pgn
    mkdir keyring
    PATH=${ARBITER%/*}:$PATH HOME=$PWD pane -f /dev/null new-session -d -x 200 "exec $1"
    trap 'pane kill-server' EXIT
    pane send-keys "$2; echo ready\$((1 + 1))" Enter
    wait_until shows ready2
    completes "exp" "export"
    completes "db mi" "db migrate"
    completes "run my" 'run my\ job.yaml'
    completes "export last --db=a:b --format=gg" "export last --db=a:b --format=ggf"
    completes "export last --output=rub" "export last --output=rubbish.pgn"
    completes "validate --ignore blunder,sha" "validate --ignore blunder,shallow_defense"
    completes "trees ruy" "trees ruy-lopez"
    completes "trees rub" "trees rubbish.pgn"
    completes "broker --keys k" "broker --keys keyring/"
}

test_tab_completes_in_bash() { try_shell "bash --norc" "source '$ROOT/cli/reference/arbiter.bash'"; }

test_tab_completes_in_zsh() {
    command -v zsh >/dev/null || skip "there is no zsh"
    cp "$ROOT/cli/reference/arbiter.zsh" _arbiter
    try_shell "zsh -f" "bindkey -e; fpath=(\$PWD \$fpath); autoload compinit; compinit -u -D"
}

run_tests "$@"
