#!/usr/bin/env bash
# Times `waggle solve` on the default tiles with many seeds, and on random sets with 13 and with 0
# wild sides. Every score is the one that `waggle replay` gives. Times are user CPU time.
# Usage: tools/bench-solve.sh [SEEDS] [SETS] [FIRST]     ($WAGGLE names another build)
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
waggle=${WAGGLE:-$root/build/waggle}
seeds=${1:-20} sets=${2:-5} first=${3:-1}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
TIMEFORMAT=%3U

# Prints the seconds and the score of one run.
measure() {
    local seconds score
    seconds=$({ time "$waggle" solve --quiet "$@" >"$scratch/comb.pgn"; } 2>&1)
    score=$("$waggle" replay "$scratch/comb.pgn" --json | sed 's/.*"scores":\[\([0-9]*\).*/\1/')
    echo "$seconds $score"
}

summarise() {
    sort -n | awk -v name="$1" '
        { seconds[NR] = $1; perfect += $2 == 281; if (NR == 1 || $2 < lowest) lowest = $2 }
        END {
            printf "%-16s 281 in %d of %d, lowest %d; median %.3f s, slowest %.3f s\n",
                name, perfect, NR, lowest, seconds[int((NR + 1) / 2)], seconds[NR]
        }'
}

for ((seed = first; seed < first + seeds; seed++)); do
    measure --seed "$seed"
done | summarise "default tiles"

for wild in 13 0; do
    for ((seed = first; seed < first + sets; seed++)); do
        "$root/tools/random-tiles.sh" "$seed" "$wild" >"$scratch/tiles.txt"
        measure --tiles "$scratch/tiles.txt"
    done | summarise "$wild wild sides"
done
