#!/usr/bin/env bash
# Runs a census in shards with GNU parallel, and merges them. Run it again to go on after an interruption.
# KNOTCTL names the program. Further arguments go to parallel, such as --jobs 4.
set -euo pipefail

if [ $# -lt 4 ]; then
  echo "usage: $0 FAMILY CROSSINGS SHARDS DIRECTORY [PARALLEL OPTION...]" >&2
  exit 2
fi
family=$1 crossings=$2 shards=$3 directory=$4 knotctl=${KNOTCTL:-knotctl}
shift 4
# With this, no path is taken for an option.
[[ $directory == /* ]] || directory=./$directory
stem=$directory/$family-$crossings

mkdir -p -- "$directory"
# The paths are parallel's input, since in its command it would fill any {} that they have.
for shard in $(seq "$shards"); do
  printf '%s\0' "$shard/$shards" "$stem.$shard-of-$shards.jsonl"
done | parallel --null -N 2 --quote --halt soon,fail=1 "$@" \
  "$knotctl" census --family "$family" --crossings "$crossings" --json --threads 1 \
  --shard '{1}' --output '{2}' --resume >/dev/null
if [ -e "$stem.jsonl" ]; then
  # An earlier run has merged them, so this only checks the file.
  "$knotctl" census --family "$family" --crossings "$crossings" --json --output "$stem.jsonl" --resume
else
  "$knotctl" census merge "$stem".*-of-"$shards".jsonl --output "$stem.jsonl" --json
fi
