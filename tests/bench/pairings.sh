#!/usr/bin/env bash
# Plays random games of a scenario with every ready force against every other, and itself. It stops
# at a refused action, a broken invariant or an endless turn, and fails if a game is unfinished.
# Usage: tests/bench/pairings.sh SCENARIO [GAMES_A_PAIRING [PROGRAM]]
# FORCES may list force files to use in place of the ready ones, and BOTS may name other bots.
set -euo pipefail
scenario=$1
games=${2:-16}
sandtable=${3:-$(dirname "${BASH_SOURCE[0]}")/../../build/sandtable}
system=$("$sandtable" list | awk -v id="$scenario" '$1 == id { print $2 }')
forces=${FORCES:-$("$sandtable" list --forces | awk -v wanted="$system" '$2 == wanted { print $1 }')}
read -r first second < <("$sandtable" simulate "$scenario" --games 1 --stop-after 1 --json |
    jq -r '.wins | keys_unsorted | join(" ")')

seed=0
for one in $forces; do
    for other in $forces; do
        "$sandtable" simulate "$scenario" --games "$games" --bots "${BOTS:-random,random}" --seed $((++seed)) --json \
            --force "$first=$one" --force "$second=$other" ||
            { echo "$one against $other failed" >&2 && exit 1; }
    done
done | jq -s --arg first "$first" --arg second "$second" '{pairings: length, games: map(.games) | add,
    ($first): map(.wins[$first]) | add, ($second): map(.wins[$second]) | add,
    unfinished: map(.unfinished) | add, actions: map(.actions) | add}
    | ., if .unfinished > 0 then "unfinished games\n" | halt_error(1) else empty end'
