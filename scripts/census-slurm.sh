#!/usr/bin/env bash
#SBATCH --job-name=knotctl-census
#SBATCH --cpus-per-task=2
#SBATCH --mem=2G
#SBATCH --time=01:00:00
#SBATCH --requeue
#
# One shard of a census for each task of a Slurm array. A task that is requeued or submitted again resumes.
# KNOTCTL names the program. SHARDS is an argument so that one task can be submitted again by itself.
set -euo pipefail

if [ $# -ne 4 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo "usage: sbatch --array=1-SHARDS census-slurm.sh FAMILY CROSSINGS SHARDS DIRECTORY" >&2
  exit 2
fi
family=$1 crossings=$2 shards=$3 directory=$4 shard=$SLURM_ARRAY_TASK_ID

mkdir -p -- "$directory"
exec "${KNOTCTL:-knotctl}" census --family "$family" --crossings "$crossings" --json \
  --threads "${SLURM_CPUS_PER_TASK:-1}" --shard "$shard/$shards" \
  --output="$directory/$family-$crossings.$shard-of-$shards.jsonl" --resume
