#!/usr/bin/env bash
# Replays files of 10,000 and 100,000 short games in each format, and prints the CPU time and the peak
# memory, each the least of three runs.
# Usage: tools/bench-files.sh [PROGRAM]
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/waggle}
seeds=$root/tests/fuzz/seeds
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

[ $# -gt 0 ] || "$root/scripts/build"
[ -x /usr/bin/time ] || "$root/scripts/install-packages" tools

# Prints seconds and kilobytes for so many copies of the game in $scratch/game.
measure() {
    local games=$1 answer=$2
    awk -v games="$games" '{ text = text $0 "\n" } END { while (games--) print text }' \
        "$scratch/game" >"$scratch/games"
    for _ in 1 2 3; do
        TIMEFORMAT='%3U %3S'
        { time /usr/bin/time -q -f %M -o "$scratch/memory" "$program" replay --json "$scratch/games" \
            >"$scratch/out" || true; } 2>"$scratch/seconds"
        [ "$(grep -c "\"$answer\"" "$scratch/out")" = "$games" ] || { echo "games were misread" >&2 && exit 1; }
        paste "$scratch/seconds" "$scratch/memory"
    done | awk 'NR == 1 || $1 + $2 < seconds { seconds = $1 + $2 } NR == 1 || $3 < memory { memory = $3 }
        END { print seconds, memory }'
}

# Takes the game on standard input, and the JSON field that each answer must have.
compare() {
    local small large
    cat >"$scratch/game"
    small=$(measure 10000 "$2")
    large=$(measure 100000 "$2")
    echo "$small $large" | awk -v name="$1" '{ printf "%-16s %9.3f %10.3f %6.1f %10d %11d\n", name, $1, $3, $3 / $1, $2, $4 }'
}

printf '%-16s %9s %10s %6s %10s %11s\n' format '10,000: s' '100,000: s' ratio '10,000: KB' '100,000: KB'
compare 'PGN, Hive' plies <"$seeds/pgn/annotated"
compare 'PGN, Tri-Ominos' plies <"$seeds/pgn/triominos"
compare SGF plies <"$seeds/sgf/branches"
compare GameString plies <"$seeds/gamestring/repetition"
sed 's/^3. wQ -wL/3. wQ bP-/' "$seeds/pgn/annotated" | compare 'PGN, refused' error
