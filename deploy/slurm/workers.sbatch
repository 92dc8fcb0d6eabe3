#!/usr/bin/env bash
# An array of workers. Options before the script's name override the #SBATCH lines, and those after
# the key file go to the worker:
#
#     sbatch --array=1-50 workers.sbatch tcp://HOST:5555 KEY_FILE [OPTIONS]
#
# The program is $ARBITER, or else the one on the PATH.
#
#SBATCH --job-name=arbiter-worker
#SBATCH --array=1-4
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=512M
#SBATCH --time=4:00:00
#SBATCH --signal=B:TERM@60
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --output=arbiter-worker-%A_%a.log
set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_JOB_ID:-} ]]; then
    echo "Usage: sbatch [SLURM OPTIONS] workers.sbatch ENDPOINT KEY_FILE [WORKER OPTIONS]" >&2
    exit 2
fi
broker=$1 key=$2
shift 2

# The cores are Slurm's count, since not every cluster confines a job to those that it was given.
# By exec the worker becomes the batch process, which is the one that Slurm warns of the time limit.
exec "${ARBITER:-arbiter}" worker --broker "$broker" --key "$key" \
    --name "slurm-${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}_${SLURM_ARRAY_TASK_ID:-0}" \
    --concurrency "${SLURM_CPUS_PER_TASK:-$SLURM_CPUS_ON_NODE}" --exit-when-idle 60s "$@"
