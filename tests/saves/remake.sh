#!/usr/bin/env bash
# Makes, in v1/, a set-up, mid-game and finished save of each scenario named. Once a format version
# has been released its saves must stay as they are, for they stand for the saves that players have.
# Usage: tests/saves/remake.sh PROGRAM SCENARIO...
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
sandtable=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Plays one game of $scenario, keeps it under the first argument, and prints how many actions it took.
keep() {
    "$sandtable" simulate "$scenario" --games 1 --bots random,random --seed 1 --save-dir "$scratch" --json "${@:2}" | jq .actions
    mv "$scratch"/*.json "$here/v1/$scenario-$1.json"
}

for scenario in "${@:2}"; do
    actions=$(keep finished)
    keep midgame --stop-after $((actions * 2 / 3)) >/dev/null
    keep setup --stop-after 1 >/dev/null
done
"$sandtable" check "$here"/v1/*.json
