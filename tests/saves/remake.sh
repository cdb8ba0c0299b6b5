#!/usr/bin/env bash
# Remakes v1/: a set-up, mid-game and finished save of each scenario. Once a format version has been
# released its saves must stay as they are, for they stand for the saves that players have.
# Usage: tests/saves/remake.sh [PROGRAM]
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
sandtable=${1:-$here/../../build/sandtable}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Plays one game of $scenario, keeps it under the first argument, and prints how many actions it took.
keep() {
    "$sandtable" simulate "$scenario" --games 1 --seed 1 --save-dir "$scratch" --json "${@:2}" | jq .actions
    mv "$scratch"/*.json "$here/v1/$scenario-$1.json"
}

for scenario in $("$sandtable" list | cut -d' ' -f1); do
    actions=$(keep finished)
    keep midgame --stop-after $((actions * 2 / 3)) >/dev/null
    keep setup --stop-after 2 >/dev/null
done
"$sandtable" check "$here"/v1/*.json
