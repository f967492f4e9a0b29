#!/usr/bin/env bash
# Proves every shipped puzzle again by plain exhaustive search.
# usage: tools/prove-puzzles.sh [FOLDER]
# The prover is taken from FOLDER, or else built.
set -euo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || scripts/build release waggle-prove
"${1:-build}/waggle-prove" <src/puzzles/puzzles.tsv >/dev/null
