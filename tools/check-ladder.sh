#!/usr/bin/env bash
# Plays each rating against the one 200 below it, from the opening position, and prints a table's
# rows. The last pair ends at the game's top. A ladder is true if each score is from 70% to 82%.
# Usage: tools/check-ladder.sh GAME GAMES SEED [FROM [TO [MATCH_FLAG]...]]
# FROM and TO bound the ratings, so that dear pairs can have fewer games. $WAGGLE names another build.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
waggle=${WAGGLE:-$root/build/waggle}
[ $# -ge 3 ] || { sed -n 's/^# Usage/Usage/p' "$0" >&2 && exit 2; }
game=$1 games=$2 seed=$3 from=${4:-400}

# A rating that is out of range is refused with the range.
refusal=$("$waggle" match "$game" rated:0 rated:0 2>&1) || true
[[ $refusal =~ rated:400\ to\ rated:([0-9]+) ]] || { echo "$refusal" >&2 && exit 1; }
top=${BASH_REMATCH[1]}
to=$((${5:-$top} < top ? ${5:-$top} : top))

echo '| Players | Games | Score | Interval |'
echo '|---|---|---|---|'
for ((next = from + 200; next < to + 200; next += 200)); do
    high=$((next < to ? next : to))
    players=("rated:$high" "rated:$((high - 200))")
    said=$("$waggle" match "$game" "${players[@]}" --games "$games" --seed "$((seed + high))" \
        --random-plies 0 "${@:6}" 2>&1) || { echo "$said" >&2 && exit 1; }
    [[ $said =~ scores\ ([0-9.]+%)\ \(95%\ interval\ ([0-9.]+)%\ to\ ([0-9.]+)% ]]
    echo "| \`${players[*]}\` | $games | ${BASH_REMATCH[1]} | ${BASH_REMATCH[2]}–${BASH_REMATCH[3]} |"
    grep -E 'another game|ply limit' <<<"$said" >&2 || true
done
