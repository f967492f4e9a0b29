#!/usr/bin/env bash
# Times Waggle's perft beside nokamute's, one thread each, and prints the ratios.
# Usage: tools/bench-perft.sh PATH_TO_NOKAMUTE [RUNS] [--portable]
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
peer=${1:?give the path of the nokamute program}
runs=${2:-7}
flags=("${@:3}")

# nokamute deepens for ever, so it is stopped at the depth. Its rate has more digits than its time.
peer_seconds() {
    local depth=$1 expected=$2 game=$3 level count rate
    coproc PEER { exec "$peer" perft "$game"; }
    local process=$PEER_PID
    while read -r level count _ rate <&"${PEER[0]}" && [ "$level" != "$depth" ]; do :; done
    kill "$process"
    wait "$process" 2>/dev/null || true
    [ "$count" = "$expected" ] || { echo "nokamute counted $count, not $expected" >&2; exit 1; }
    awk -v count="$count" -v rate="$rate" 'BEGIN { print count / rate / 1000 }'
}

our_seconds() {
    local depth=$1 expected=$2 game=$3 seconds count
    { read -r _ seconds && read -r count; } < <("$root/build/waggle" perft "$depth" "$game" --time "${flags[@]}" 2>&1)
    [ "$count" = "$expected" ] || { echo "Waggle counted $count, not $expected" >&2; exit 1; }
    echo "$seconds"
}

"$root/scripts/build"
awk -F'\t' '($4 == "Base" && $2 == 7) || ($4 == "Base+MLP" && $2 == 6) || ($1 != "start" && $2 == 4)' \
    "$root/tests/data/perft.tsv" |
    while IFS=$'\t' read -r name depth count game; do
        [ "$name" != start ] || name=$game
        for _ in $(seq "$runs"); do
            ours=$(our_seconds "$depth" "$count" "$game")
            theirs=$(peer_seconds "$depth" "$count" "$game")
            echo "$name $depth $count $ours $theirs"
        done
    done |
    awk '
        !($1 in ours) { names[++n] = $1; depth[$1] = $2; count[$1] = $3; ours[$1] = $4; theirs[$1] = $5 }
        $4 < ours[$1] { ours[$1] = $4 }
        $5 < theirs[$1] { theirs[$1] = $5 }
        END {
            printf "%-9s %5s %12s %14s %6s\n", "position", "depth", "Waggle M/s", "nokamute M/s", "ratio"
            for (i = 1; i <= n; i++) {
                p = names[i]
                logs += log(theirs[p] / ours[p])
                printf "%-9s %5d %12.0f %14.0f %6.2f\n", p, depth[p], count[p] / ours[p] / 1e6,
                    count[p] / theirs[p] / 1e6, theirs[p] / ours[p]
            }
            if (n) printf "geometric mean %.2f\n", exp(logs / n)
        }'
