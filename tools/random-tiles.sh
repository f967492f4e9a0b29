#!/usr/bin/env bash
# Writes a Honeycombs tile file: 52 different tiles, whose sides are drawn evenly from the five
# symbols. WILD of the tiles have one wild side. A seed gives the same file everywhere.
# Usage: tools/random-tiles.sh SEED [WILD]
set -euo pipefail
seed=${1:-} wild=${2:-0}
if ! [[ $seed =~ ^(0|[1-9][0-9]{0,8})$ && $wild =~ ^(0|[1-9][0-9]?)$ ]] || ((wild > 52)); then
    echo "Usage: $0 SEED [WILD], with a whole number for SEED, and 0 to 52 for WILD" >&2
    exit 2
fi

# Bash's own RANDOM differs between versions, so this is the Park-Miller generator.
state=$((seed + 1))
advance() { state=$((state * 48271 % 2147483647)); }
advance

symbols=fjhdb
declare -A seen
echo "# Random tiles from seed $seed, with $wild wild sides."
for ((count = 0; count < 52; )); do
    tile=""
    ((count >= wild)) || tile=w
    while ((${#tile} < 6)); do
        advance
        tile+=${symbols:state % 5:1}
    done
    [ -z "${seen[$tile]:-}" ] || continue
    for turns in 0 1 2 3 4 5; do seen[${tile:turns}${tile:0:turns}]=1; done
    echo "$tile"
    count=$((count + 1))
done
