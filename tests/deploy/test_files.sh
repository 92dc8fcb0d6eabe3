#!/usr/bin/env bash
# What can be known of the files in deploy/ without Slurm, a running systemd, Docker or Kubernetes.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

DEPLOY=$ROOT/deploy

# command_lines FILE: prints the words that follow the program wherever the file starts it.
command_lines() {
    sed -E -e :join -e '/\\$/{N;s/\\\n//;b join}' -e '/^ *#/d' "$1" | sed -nE '
        s/^ *(command|args): \[(.*)\]$/arbiter \2/
        s/"\$\{?ARBITER(:-arbiter\})?" "\$@"/arbiter run/
        s/"\$\{?ARBITER(:-arbiter\})?"/arbiter/
        s/[",]//g
        s/^( *|.*(\|\| |exec |ExecStart=|bin\/))arbiter ([a-z][^|&]*).*/\3/p'
}

# With --help, the program checks the command and its options, and does nothing.
check_command_lines() {
    local words
    while read -ra words; do
        arbiter "${words[@]}" --help >/dev/null || return
        echo "${words[0]}"
    done < <(command_lines "$1")
}

test_every_command_line_uses_commands_and_options_that_exist() {
    local file found
    while read -r file; do
        found=$(check_command_lines "$DEPLOY/$file")
        [[ -z $found ]] || echo "$file: ${found//$'\n'/ }"
    done < <(find "$DEPLOY" -mindepth 2 -type f -printf '%P\n' | LC_ALL=C sort) >commands
    diff - commands <<'END'
docker/compose.yaml: keys keys broker worker
kubernetes/broker.yaml: broker
kubernetes/worker.yaml: worker
slurm/tournament.sbatch: db keys keys run
slurm/workers.sbatch: worker
systemd/arbiter-broker.service: broker
systemd/arbiter-worker.service: worker
END
}

test_an_option_that_does_not_exist_would_be_noticed_in_each_kind_of_file() {
    local file
    for file in docker/compose.yaml kubernetes/worker.yaml slurm/{workers,tournament}.sbatch systemd/arbiter-worker.service; do
        sed -E 's/--keys?\b/--lock/' "$DEPLOY/$file" >changed
        expect_exit 2 "has no option --lock" check_command_lines changed
    done
}

# It exits 0 despite an unknown key or a bad value, so whatever it says of the unit is a failure.
verify_unit() {
    sed "s|^ExecStart=arbiter|ExecStart=$ARBITER|" >checked.service
    systemd-analyze verify ./checked.service >verdict 2>&1 || echo "checked.service is refused" >>verdict
    ! grep checked.service verdict >&2
}

test_systemd_finds_no_fault_in_the_units_and_signals_only_their_main_process() {
    local unit
    for unit in "$DEPLOY"/systemd/arbiter-{broker,worker}.service; do
        verify_unit <"$unit"
        grep -qx KillMode=mixed "$unit"
        grep -q "^u $(sed -n 's/^User=//p' "$unit") " "$DEPLOY/systemd/arbiter.sysusers"
    done
    sed s/KillMode=mixed/KillMode=mixt/ "$unit" | expect_exit 1 mixt verify_unit
}

test_the_compose_file_makes_keys_once_and_gives_workers_only_theirs() {
    mkdir keys worker
    sed -n '/^      - |$/,/^    volumes:/{/^        /p}' "$DEPLOY/docker/compose.yaml" |
        sed -E 's# /(keys|worker)# \1#g' >script
    PATH=${ARBITER%/*}:$PATH sh -e script
    cp -R keys first
    PATH=${ARBITER%/*}:$PATH sh -e script
    diff -r first keys
    expect_equal workers.key "$(ls worker)"
    cmp keys/workers.key worker/workers.key
}

test_a_slurm_worker_has_the_allocated_cores_and_is_the_process_that_is_signalled() {
    arbiter keys init keys
    arbiter keys add keys lab
    start broker.log "$ARBITER" broker --listen tcp://127.0.0.1:0 --keys keys
    wait_until grep -q "listening on" broker.log
    start worker.log env ARBITER="$ARBITER" SLURM_JOB_ID=12 SLURM_ARRAY_JOB_ID=10 SLURM_ARRAY_TASK_ID=2 \
        SLURM_CPUS_PER_TASK=3 bash "$DEPLOY/slurm/workers.sbatch" "$(grep -om1 'tcp://[0-9.:]*' broker.log)" keys/lab.key
    wait_until grep -q "worker slurm-10_2 joined with 3 slots" broker.log
    kill -TERM "$STARTED"
    wait "$STARTED"
    wait_until grep -q "worker slurm-10_2 left" broker.log
}

test_the_slurm_scripts_say_how_they_are_used() {
    expect_exit 2 "Usage: sbatch" env SLURM_JOB_ID=1 bash "$DEPLOY/slurm/workers.sbatch" tcp://127.0.0.1:1
    expect_exit 2 "Usage: sbatch" env SLURM_JOB_ID=1 bash "$DEPLOY/slurm/tournament.sbatch" run a.yaml --json
    expect_exit 2 "Usage: sbatch" env -u SLURM_JOB_ID bash "$DEPLOY/slurm/tournament.sbatch" 2 run a.yaml
}

test_an_installed_slurm_tournament_finds_the_script_of_its_workers() {
    cmake --install "${ARBITER%/*}" --component arbiter --prefix "$PWD/prefix" >/dev/null
    mkdir slurm
    # It stands in for Slurm and fails, which ends the job before a broker starts.
    printf '#!/bin/sh\necho "$@" >submitted\nexit 9\n' >slurm/sbatch
    chmod +x slurm/sbatch
    expect_exit 9 "" env PATH="$PWD/slurm:$PATH" ARBITER=prefix/bin/arbiter ARBITER_DB=unused SLURM_JOB_ID=1 \
        bash "$DEPLOY/slurm/tournament.sbatch" 2 run a.yaml
    expect_contains "$(<submitted)" "/prefix/share/arbiter/deploy/slurm/workers.sbatch tcp://"
}

run_tests "$@"
