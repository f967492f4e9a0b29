#!/usr/bin/env bash
# Makes the shipped puzzles afresh: plays games, mines them, chooses a spread, and proves it again.
# usage: tools/make-puzzles.sh [FOLDER]
# The programs are taken from FOLDER, or else built.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

programs=${1:-build}
[ $# -gt 0 ] || { scripts/build release waggle && scripts/build release waggle-prove; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# SEED TYPE GAMES PLAYER... Unequal players finish their attacks, and weak ones are fast.
play() {
    "$programs/waggle" match hive "${@:4}" --seed "$1" --set "type=$2" --games "$3" \
        --ply-limit 80 --save "$scratch/$1.pgn" >&2
}

# MINED LENGTH COUNT. Each theme in turn takes its next puzzle, and so does the base game.
choose() {
    awk -F '\t' -v moves="$2" -v wanted="$3" '
        $2 == moves { lines[++count] = $0; traits[count] = $4 ($6 ~ /^Base;/ ? ",base" : "") }
        END {
            turns = split("pin pillbug ladybug spider quiet base pillbug ladybug mosquito placement " \
                          "pin beetle grasshopper", turn, " ")
            for (step = 0; wanted && step < turns * count; step++) {
                trait = turn[step % turns + 1]
                while (++at[trait] <= count && (at[trait] in taken || !index(traits[at[trait]], trait)))
                    continue
                if (at[trait] <= count) {
                    taken[at[trait]] = 1
                    print lines[at[trait]]
                    wanted--
                }
            }
        }' "$scratch/$1.tsv"
}

# NAME GAMES... The two games of an opening can run alike, so a solution is taken once.
mine() {
    "$programs/waggle" puzzles "${@:2}" | sort | awk -F '\t' '!ids[$1]++ && !solutions[$5]++' >"$scratch/$1.tsv"
}

play 1 Base+MLP 3000 bot:3 bot:2
play 2 Base 400 bot:3 bot:2
play 3 Base+MLP 700 bot:4 nodes=1500 bot:3
mine general "$scratch"/[123].pgn

# Newcomers start with the base game's wins in one, which weak players leave lying about.
play 4 Base 1000 bot:2 bot:1
mine first "$scratch/4.pgn"

{ choose general 1 120 && choose general 2 200 && choose general 3 190 && choose general 4 120 &&
    choose first 1 80; } |
    "$programs/waggle-prove" 4000000 | sort -k2,2n -k3,3n -k1,1 >"$scratch/chosen.tsv"
cp "$scratch/chosen.tsv" src/puzzles/puzzles.tsv
