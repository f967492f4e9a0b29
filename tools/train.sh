#!/usr/bin/env bash
# Trains a game's networks in FOLDER, and if run again, goes on where it was cut off. See docs/training.md.
# For Hive that is one more generation: self-play, fitting, and a match as the gate. The status is 3 if the
# new network fails the gate.
set -euo pipefail
usage() { echo "Usage: $0 hive|triominos|honeycombs-turns|radioactive-bees FOLDER [OPTION FOR GNU PARALLEL]..." >&2 && exit 2; }
[ $# -ge 2 ] || usage
game=$1
mapfile -t shipped < <(find "$(dirname "$0")/../src/bots" -name '*.network' -printf '%f\n' |
    sed -nE "s/^${game//[^a-z-]/_}(-([a-z]+))?\.network$/\2/p")
[ ${#shipped[@]} != 0 ] || usage

programs=$(realpath "${PROGRAMS:-$(dirname "$0")/../build}")
train=$programs/waggle-train
[ -x "$train" ] || { echo "Build it first: cmake --build build --target waggle-train" >&2; exit 1; }
mkdir -p "$2"
cd "$2"
shift 2

if [ "$game" != hive ]; then
    for name in "${shipped[@]}"; do
        "$train" "$game" "$name" --output "$game-$name.network" ${GAMES:+--games "$GAMES"} ${RATE:+--rate "$RATE"}
    done
    exit
fi

generation=1
while [ -f "$generation.gate" ]; do generation=$((generation + 1)); done
network=()
[ ! -f best.network ] || network=(--network best.network)

echo "Generation $generation"
seq -f "$generation%03g" "${SHARDS:-60}" | parallel --will-cite --workdir "$PWD" "$@" --quote \
    "$train" hive play "${network[@]}" --seed {} --output {}.shard --games "${GAMES:-2000}" --nodes "${NODES:-160}"

shards=()
for ((past = generation; past > 0 && past > generation - ${WINDOW:-generation}; past--)); do
    shards=("$past"[0-9][0-9][0-9].shard "${shards[@]}")
done
if [ ! -f "$generation.network" ]; then
    "$train" hive fit "${network[@]}" --seed "$generation" --epochs "${EPOCHS:-1}" --rate "${RATE:-0.005}" \
        --output "$generation.network" "${shards[@]}"
fi

engine="uhp:'$programs/waggle' uhp"
"$programs/waggle" match hive "$engine --network $generation.network" name=new option.Hash=2 \
    "$engine ${network[*]:---no-network}" name=best option.Hash=2 \
    --set type=Base+MLP --nodes "${GATE_NODES:-1500}" --ply-limit 160 --sprt 0,20 --games 2000 \
    --seed "$generation" --jobs "$(nproc)" --json >next.gate
status=3
if grep -q '"sprt":"H1"' next.gate; then
    cp "$generation.network" best.network
    status=0
fi
mv next.gate "$generation.gate"
exit "$status"
