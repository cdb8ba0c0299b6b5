#!/usr/bin/env bash
# Generates tables for each scenario, in all five themes, checks each, and has bots play a game on it.
# Usage: tests/bench/tables.sh [TABLES [SCENARIO...]]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
sandtable=${SANDTABLE:-$root/build/sandtable}
tables=${1:-200}
scenarios=("${@:2}")
((${#scenarios[@]})) || scenarios=(wine-and-dash the-pickup escalation take-the-cannon)
themes=(village ruins farmland forest wilds)
table=$(mktemp --suffix .json)
trap 'rm -f "$table"' EXIT

for scenario in "${scenarios[@]}"; do
    for ((seed = 1; seed <= tables; seed++)); do
        "$sandtable" generate "$scenario" -o "$table" --seed "$seed" --theme "${themes[seed % 5]}" &&
            verdict=$("$sandtable" check "$table") &&
            "$sandtable" simulate "$table" --games 1 --bots "${BOTS:-random,random}" --seed "$seed" --json |
            jq --arg verdict "$verdict" '.notices = ([$verdict | match("\\(..-[0-9]\\)")] | length)' ||
            { echo "$scenario, seed $seed, failed" >&2 && echo '{"failed": 1}'; }
    done | jq -sc --arg scenario "$scenario" '{$scenario, tables: length, failed: map(.failed // 0) | add,
        notices: map(.notices // 0) | add, unfinished: map(.unfinished // 0) | add}'
done
