#!/usr/bin/env bash
# A whole tournament: this job is the broker, and submits an array of COUNT workers that ends with
# it. Submit it from a folder that the nodes share. The report is in this job's log.
#
#     sbatch tournament.sbatch COUNT run JOB [OPTIONS]
#     sbatch tournament.sbatch COUNT resume RUN [OPTIONS]
#
# The program is $ARBITER, or else the one on the PATH. $ARBITER_SBATCH holds options for the
# workers' sbatch, such as "--cpus-per-task=16 --partition=long".
#
#SBATCH --job-name=arbiter
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=1G
#SBATCH --time=4:00:00
#SBATCH --signal=B:TERM@60
#SBATCH --no-requeue
#SBATCH --output=arbiter-%j.log
set -euo pipefail

if (($# < 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ || -z ${SLURM_JOB_ID:-} ]]; then
    echo "Usage: sbatch [SLURM OPTIONS] tournament.sbatch COUNT run|resume JOB|RUN [OPTIONS]" >&2
    exit 2
fi
count=$1
shift
program=$(command -v "${ARBITER:-arbiter}") || {
    echo "there is no program ${ARBITER:-arbiter}; set ARBITER to its path" >&2
    exit 2
}
ARBITER=$(realpath "$program")
export ARBITER
read -ra worker_options <<<"${ARBITER_SBATCH:-}"
# Slurm runs a copy of this script, so its fellow is found from the program: installed, or in build/.
prefix=${ARBITER%/*/*}
workers_script=$prefix/share/arbiter/deploy/slurm/workers.sbatch
[[ -f $workers_script ]] || workers_script=$prefix/deploy/slurm/workers.sbatch
[[ -f $workers_script ]] || {
    echo "there is no share/arbiter/deploy/slurm/workers.sbatch in $prefix; set ARBITER to an installed program" >&2
    exit 2
}
port=${ARBITER_PORT:-$((20000 + SLURM_JOB_ID % 10000))}
keys=$(mktemp -d "$PWD/arbiter-keys-XXXXXX")
array=

clean_up() {
    [[ -z $array ]] || scancel "${array%;*}" || true
    rm -rf "$keys"
    # Slurm kills what outlives the job, and a private server must stop in order to free its folder.
    [[ -n ${ARBITER_DB:-} ]] || "$ARBITER" db stop || true
}
trap clean_up EXIT

"$ARBITER" keys init "$keys"
"$ARBITER" keys add "$keys" workers
array=$(sbatch --parsable --array="1-$count" "${worker_options[@]}" \
    "$workers_script" "tcp://$HOSTNAME:$port" "$keys/workers.key" --trust-jobs)

"$ARBITER" "$@" --concurrency 0 --listen "tcp://0.0.0.0:$port" --keys "$keys" &
broker=$!
trap 'kill -TERM "$broker"; wait "$broker"; exit' TERM
wait "$broker"
