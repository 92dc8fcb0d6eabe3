#!/usr/bin/env bash
# Runs deploy/slurm/ from the tarball, as an ordinary user, on a real Slurm of one node. It is no
# part of the tests: it takes minutes, root, and the packages slurmctld, slurmd, slurm-client and
# munge. Their daemons bind every address, so they get a network of their own, and they end with
# their process namespace. No service of the machine's is used.
if [[ $$ != 1 ]]; then
    for program in slurmctld slurmd sbatch munged ip; do
        command -v $program >/dev/null || { echo "$program is not installed" >&2 && exit 2; }
    done
    exec unshare --net --uts --pid --kill-child --mount-proc bash "$0" "$@"
fi
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

SLURM=$SCRATCH/slurm
BROKER_AT=tcp://127.0.0.2:5555
GAMES=24
export SLURM_CONF=$SLURM/slurm.conf

as_user() { setpriv --reuid nobody --regid nogroup --clear-groups "$@"; }
is_node_idle() { [[ $(sinfo --noheader --format %t --partition usual 2>/dev/null) == idle ]]; }
is_queue_empty() { [[ -z $(squeue --noheader) ]]; }

configure_slurm() {
    cat >"$SLURM_CONF" <<END
ClusterName=trial
SlurmctldHost=localhost
AuthInfo=socket=$SLURM/munge.socket
StateSaveLocation=$SLURM/state
SlurmdSpoolDir=$SLURM/spool
SlurmctldPidFile=$SLURM/slurmctld.pid
SlurmdPidFile=$SLURM/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
NodeName=localhost CPUs=8 RealMemory=16000
PartitionName=usual Nodes=localhost Default=YES PriorityTier=1
PartitionName=urgent Nodes=localhost PriorityTier=2
END
    echo CgroupPlugin=cgroup/v1 >"$SLURM/cgroup.conf"
}

start_slurm() {
    ip link set lo up
    # Slurm looks names up only for the kinds of address that the machine has beside 127.0.0.1.
    ip address add 127.0.0.2/8 dev lo
    mkdir -p "$SLURM"/{state,spool}
    configure_slurm
    mungekey --create --keyfile "$SLURM/munge.key"
    munged --key-file "$SLURM/munge.key" --socket "$SLURM/munge.socket" --log-file "$SLURM/munge.log" \
        --pid-file "$SLURM/munge.pid" --seed-file "$SLURM/munge.seed"
    slurmctld -L "$SLURM/slurmctld.log"
    slurmd -L "$SLURM/slurmd.log"
    wait_until is_node_idle
}

# The engine is Stockfish. While the file `hold` exists it is not told to move, so that a signal is
# sure to come in mid-game.
write_job() {
    cat >engine <<END
#!/bin/bash
exec /usr/games/stockfish < <(while read -r line; do
    while [[ \$line == go* && -e $PWD/hold ]]; do touch $PWD/held-\$SLURM_ARRAY_TASK_ID; sleep 0.2; done
    echo "\$line"
done)
END
    chmod +x engine
    cat >job.yaml <<END
seed: 1
games: $GAMES
openings: {random_plies: 8}
adjudication: {max_plies: 60}
players: [{command: ./engine, nodes: 500, repeatable: true, timeout: 10m}, medium]
END
    chown nobody .
}

# Plays a job's first games on an array of two workers with two cores each, and holds the next.
start_array() {
    write_job
    arbiter keys init keys
    arbiter keys add keys lab
    install -o nobody -m 600 keys/lab.key lab.key
    start broker.log "$ARBITER" broker --listen "$BROKER_AT" --keys keys
    arbiter submit job.yaml
    ARRAY=$(submit_workers)
    wait_until has_games last 1
    touch hold
    wait_until test -e held-1 -a -e held-2
}

submit_workers() {
    as_user sbatch --parsable --array=1-2 --cpus-per-task=2 "$SCRIPTS/workers.sbatch" \
        "$BROKER_AT" lab.key --trust-jobs --exit-when-idle 8s
}

has_left() { grep -q "worker slurm-${ARRAY}_$1 left" broker.log; }

# The run ends as the local one did, no engine was blamed, no worker vanished, and no process is left.
expect_nothing_lost() {
    rm hold
    expect_equal "$DIGEST" "$(digest_of wait last --timeout 5m)"
    expect_whole last $GAMES
    expect_equal 0 "$(query "SELECT count(*) FROM faults")"
    wait_until is_queue_empty
    expect_equal "" "$(grep -E 'without a word|silent' broker.log)"
    expect_equal "" "$(pgrep --list-full --uid nobody)"
}

test_an_array_takes_its_cores_from_slurm_and_leaves_when_the_run_is_done() {
    start_array
    expect_nothing_lost
    for task in 1 2; do
        grep "worker slurm-${ARRAY}_$task joined with 2 slots" broker.log
        expect_contains "$(scontrol show job "${ARRAY}_$task")" JobState=COMPLETED
    done
}

test_scancel_in_mid_game_loses_nothing() {
    start_array
    as_user scancel "$ARRAY"
    wait_until has_left 1
    wait_until has_left 2
    is_state last running
    submit_workers
    expect_nothing_lost
}

test_a_worker_is_warned_before_its_time_limit() {
    start_array
    scontrol update "JobId=${ARRAY}_1" TimeLimit=1
    wait_until has_left 1
    expect_nothing_lost
    expect_contains "$(scontrol show job "${ARRAY}_1")" JobState=COMPLETED
}

test_preempted_workers_hand_back_their_games_and_return() {
    start_array
    as_user sbatch --partition=urgent --cpus-per-task=8 --wrap true
    wait_until has_left 1
    wait_until has_left 2
    # Slurm would keep a requeued job waiting for two minutes.
    wait_until is_pending
    scontrol update "JobId=$ARRAY" StartTime=now
    expect_nothing_lost
    expect_contains "$(scontrol show job "${ARRAY}_1")" Restarts=1
}

is_pending() { [[ $(squeue --noheader --jobs "$ARRAY" --format %T | sort -u) == PENDING ]]; }

submit_tournament() {
    ARBITER_HOME=$PWD/home ARBITER_SBATCH=--cpus-per-task=1 \
        as_user sbatch --parsable "$SCRIPTS/tournament.sbatch" 2 "$@"
}

# No keys, no claim on the database's folder, and no process.
expect_tidy_end() {
    expect_equal "" "$(compgen -G 'arbiter-keys-*')$(compgen -G home/host)$(pgrep -a --uid nobody)"
}

test_a_whole_tournament_is_resumed_after_its_time_limit_and_after_scancel() {
    local job
    write_job
    touch hold
    job=$(submit_tournament run job.yaml)
    wait_until test -e held-1 -a -e held-2
    scontrol update "JobId=$job" TimeLimit=1
    wait_until is_queue_empty
    expect_contains "$(<"arbiter-$job.log")" "is paused"
    expect_tidy_end

    rm held-*
    job=$(submit_tournament resume last)
    wait_until test -e held-1 -a -e held-2
    as_user scancel "$job"
    wait_until is_queue_empty
    expect_tidy_end

    rm hold
    job=$(submit_tournament resume last)
    wait_until is_queue_empty
    expect_contains "$(scontrol show job "$job")" JobState=COMPLETED
    expect_contains "$(<"arbiter-$job.log")" "$DIGEST"
    expect_tidy_end
}

set -e
hostname localhost
chmod 755 "$SCRATCH"
cd "$SCRATCH"
write_job
chown root .
keep_database
DIGEST=$(digest_of run job.yaml)
tar -xzf "$("$ROOT/deploy/make-tarball" . "$ARBITER")"
SCRIPTS=$(echo "$SCRATCH"/arbiter-*/share/arbiter/deploy/slurm)
ARBITER=${SCRIPTS%/*/*}/bin/arbiter
export ARBITER
start_slurm
sinfo --version
set +e
run_tests "$@"
