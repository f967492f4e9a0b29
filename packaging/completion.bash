# Bash completion for waggle. Commands, flags and games are read from the program's own help.
# shellcheck shell=bash

# The words that may follow a flag; false if it takes no value. Nothing means a file, or free text.
_waggle_values() {
    local help=$1 flag=$2 value
    value=$(grep -oE -- "$flag [^ ]+" <<<"$help" | sed -E 's/^[^ ]+ //; s/[],.]+$//' |
        grep -m 1 -E '^[A-Z]|[a-z]\|[a-z]') || return 1
    [[ $value == [A-Z]* ]] || echo "${value//|/ }"
}

_waggle_arguments() {
    local program=$1 help=$2 usage games word
    usage=${help%%$'\n'*}
    [[ $usage == *GAME[\ \]]* ]] || return 0
    games=$("$program" play --help | sed -nE 's/^  ([a-z-]+): .*/\1/p')
    for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
        if [[ $usage == *PLAYER* ]] && grep -qxF -- "$word" <<<"$games"; then
            sed -nE 's/^A PLAYER is ([a-z, ]+), bot:1.*/\1/p' <<<"$help" | tr -d ,
            echo bot:{1..5} rated:
            return
        fi
    done
    echo "$games"
}

# Each hundred on the scale of the game that the line names.
_waggle_ratings() {
    local word
    for word in "${COMP_WORDS[@]:2}"; do
        [[ $word == [a-z]* && $word != *[^a-z-]* ]] || continue
        "$1" play --help | sed -nE "/^  $word: /,/^  [a-z]/ s/^ +rated:N takes ([0-9]+) to ([0-9]+).*/\1 100 \2/p" |
            xargs -r seq
    done
}

_waggle() {
    local program=${1/#\~\//$HOME/} typed=$2 before=$3 help words
    COMPREPLY=()
    if [ "$COMP_CWORD" = 1 ]; then
        words="$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p') --help --version"
    elif ! help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null </dev/null); then
        return 0
    elif [[ $typed == -* ]]; then
        words=$(grep -oE -- '(^|[[ ])--[a-z][a-z-]*' <<<"$help --help" | tr -d '[ ' | sort -u)
    elif [[ ${COMP_LINE:0:COMP_POINT} == *bot:"$typed" ]]; then
        # Bash splits words at a colon.
        words=$(echo {1..5})
    elif [[ ${COMP_LINE:0:COMP_POINT} == *rated:"$typed" ]]; then
        words=$(_waggle_ratings "$program")
    elif [[ $before != --* ]] || ! words=$(_waggle_values "$help" "$before"); then
        words=$(_waggle_arguments "$program" "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
    [ "${COMPREPLY[*]}" != rated: ] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _waggle waggle
