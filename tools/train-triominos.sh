#!/usr/bin/env bash
# Fits one of the Tri-Ominos bot's networks afresh, and writes it into the source.
# usage: tools/train-triominos.sh classic|european|crowd GAMES
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
scripts/build release train_triominos
build/train_triominos "$@" >"$scratch/weights.c"
cp "$scratch/weights.c" "src/bots/triominos/weights/$1.c"
