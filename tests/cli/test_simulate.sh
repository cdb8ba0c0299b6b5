#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

for jobs in 1 3; do
    run 0 simulate wine-and-dash --games 5 --seed 9 --jobs "$jobs" --bots random,random --json \
        --events "events-$jobs" --save-dir "deep/saves-$jobs"
    mv out "tally-$jobs"
done
same tally-1 tally-3
same events-1 events-3
same deep/saves-{1,3}/wine-and-dash-0005.json
holds tally-1 'length == 1 and (.[0] | .games == 5 and .wins.attacker + .wins.defender + .draws + .unfinished == 5)'
holds events-1 'all(has("type") and has("turn") and has("side") and has("rule")) and (map(.game) | unique == [1, 2, 3, 4, 5])'
holds events-1 'map(select(.type == "marker_revealed")) | length > 0 and all(.number >= 1 and .size >= 0)'
holds events-1 "map(select(.type == \"game_over\" and .winner == \"defender\" and .reason)) | length == $(jq .wins.defender tally-1)"
holds tally-1 ".[0].actions == $(jq -s 'map(.actions | length) | add' deep/saves-1/*.json)"

run 0 simulate wine-and-dash --games 5 --seed 10 --json
differ out tally-1

run 0 simulate wine-and-dash --games 2 --stop-after 30 --save-dir early
says out "2 games, 60 actions"
run 0 simulate early/wine-and-dash-0002.json --games 2 --stop-after 5 --save-dir later
holds later/wine-and-dash-0001.json ".[0].actions | length == 35 and .[:30] == $(jq -c .actions early/*2.json)"

refuses 1 "no/events: Cannot write it" simulate wine-and-dash --games 1 --events no/events
refuses 1 "tally-1: Cannot make the folder" simulate wine-and-dash --games 1 --save-dir tally-1
