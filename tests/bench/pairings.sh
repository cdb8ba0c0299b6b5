#!/usr/bin/env bash
# Plays random games of a scenario with every ready force against every other, and itself. It stops
# at a refused action, a broken invariant or an endless turn, and fails if a game is unfinished.
# Usage: tests/bench/pairings.sh SCENARIO [GAMES_A_PAIRING [PROGRAM]]
set -euo pipefail
scenario=$1
games=${2:-16}
sandtable=${3:-$(dirname "${BASH_SOURCE[0]}")/../../build/sandtable}
system=$("$sandtable" list | awk -v id="$scenario" '$1 == id { print $2 }')
forces=$("$sandtable" list --forces | awk -v wanted="$system" '$2 == wanted { print $1 }')

seed=0
for attacker in $forces; do
    for defender in $forces; do
        "$sandtable" simulate "$scenario" --games "$games" --seed $((++seed)) --json \
            --force "attacker=$attacker" --force "defender=$defender" ||
            { echo "$attacker against $defender failed" >&2 && exit 1; }
    done
done | jq -s '{pairings: length, games: map(.games) | add, attacker: map(.wins.attacker) | add,
    defender: map(.wins.defender) | add, unfinished: map(.unfinished) | add,
    actions: map(.actions) | add} | ., if .unfinished > 0 then "unfinished games\n" | halt_error(1) else empty end'
