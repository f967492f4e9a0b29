#!/usr/bin/env bash
# Fits one of the Tri-Ominos bot's networks afresh, and writes it into the source.
# usage: tools/train-triominos.sh classic|european|crowd GAMES
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"${CC:-cc}" -std=c17 -D_XOPEN_SOURCE=700 -O3 -march=native -ffast-math -flto -Isrc -o "$scratch/train" \
    tools/train_triominos/*.c src/core/*.c src/games/triominos/*.c src/bots/triominos/{,weights/}*.c -lm
"$scratch/train" "$@" >"$scratch/weights.c"
cp "$scratch/weights.c" "src/bots/triominos/weights/$1.c"
