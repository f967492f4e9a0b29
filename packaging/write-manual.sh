#!/usr/bin/env bash
# Writes the manual page from the program's own help, so that the two cannot differ.
# Usage: write-manual.sh PROGRAM OUTPUT
set -euo pipefail
program=$1
here=$(dirname "$0")

as_roff() { awk -f "$here/manual.awk"; }

overview=$("$program" --help)
mapfile -t commands < <(sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$overview")
page=$(
    shopt -s inherit_errexit
    set -e
    echo ".TH WAGGLE 1 $(date -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%F) \"$("$program" --version)\""
    printf '%s\n' .nh '.ad l' '.SH NAME' 'waggle, waggle\-uhp \- play, check and program four tile games'
    echo '.SH SYNOPSIS'
    head -n 1 <<<"$overview" | as_roff
    echo '.SH DESCRIPTION'
    tail -n +2 <<<"$overview" | as_roff
    echo '.SH COMMANDS'
    for command in "${commands[@]}"; do
        echo ".SS $command"
        "$program" "$command" --help | as_roff
    done
    cat "$here/manual-end.roff"
)
printf '%s\n' "$page" >"$2"
