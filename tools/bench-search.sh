#!/usr/bin/env bash
# Gives Waggle and nokamute a second on one thread for each middle-game position, and prints how far they got.
# Usage: tools/bench-search.sh PATH_TO_NOKAMUTE
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
peer=${1:?give the path of the nokamute program}

"$root/scripts/build"
printf '%-9s %12s %14s %11s %13s %6s\n' position 'Waggle depth' 'nokamute depth' 'Waggle n/s' 'nokamute n/s' ratio
awk -F'\t' '$1 != "start" && $2 == 4 { print $1 "\t" $4 }' "$root/tests/data/perft.tsv" |
    while IFS=$'\t' read -r name game; do
        {
            "$root/build/waggle" bench "$game" --move-time 1
            printf 'newgame %s\nbestmove seconds 1\n' "$game" | "$peer" --num-threads=1 --verbose uhp 2>&1
        } | awk -v name="$name" '
            $NF == "nps" { depth = $2; speed = $5 }
            $1 == "Explored" { peer_depth = $6 }
            $2 == "nodes/sec" { peer_speed = $1 }
            END { printf "%-9s %12d %14d %11d %13d %6.2f\n", name, depth, peer_depth, speed, peer_speed, speed / peer_speed }'
    done
