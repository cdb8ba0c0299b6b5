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

run 0 simulate wine-and-dash --games 5 --seed 10 --bots random,random --json
differ out tally-1

run 0 simulate wine-and-dash --games 2 --stop-after 30 --save-dir early
says out "2 games, 60 actions"
run 0 simulate early/wine-and-dash-0002.json --games 2 --stop-after 5 --save-dir later
holds later/wine-and-dash-0001.json ".[0].actions | length == 35 and .[:30] == $(jq -c .actions early/*2.json)"

refuses 1 "no/events: Cannot write it" simulate wine-and-dash --games 1 --events no/events
refuses 1 "tally-1: Cannot make the folder" simulate wine-and-dash --games 1 --save-dir tally-1

# A sweep, of a scenario whose title must stay text.
jq '.title = "<b>Zoë & \"Ko\"</b>"' "$root/scenarios/take-the-cannon.json" >odd.json
run 0 simulate odd.json --games 3 --sweep turn_limit=1,2 --json --report odd.html --events swept --save-dir arms
holds out '.[0] | .games == 6 and .bots.defender == "veteran" and (.sweep | map([.value, .games, .turns.longest]) == [["1", 3, 1], ["2", 3, 2]])'
holds out '.[0].sweep | all(.win_rates.defender | .low <= .rate and .rate <= .high and .low < .high) and all(.endings | map(.games) | add == 3)'
holds swept 'map(.sweep) | unique == ["1", "2"]'
holds arms/take-the-cannon-2-0003.json '.[0].options.turn_limit == 2'
says odd.html "Bots played these games: veteran as attacker"
says odd.html "<h1>&lt;b&gt;Zoë &amp; &quot;Ko&quot;&lt;/b&gt;</h1>"
says odd.html "3 games (Turn limit: 2)"
[[ $(grep -c 'src="data:image/jpeg' odd.html) == 4 ]] || failed "each value lacks its two maps"

refuses 1 'Did you mean "reload_turns"?' simulate take-the-cannon --games 1 --sweep reload_turn=1,2
refuses 2 "--sweep takes OPTION=A,B,C" simulate take-the-cannon --games 1 --sweep reload_turns
refuses 1 "A save's options are fixed" simulate early/wine-and-dash-0002.json --games 1 --sweep turn_limit=1,2
refuses 1 "no/report.html" simulate wine-and-dash --games 1000000 --report no/report.html
refuses 1 "must end in .html" simulate wine-and-dash --games 1000000 --report report.pdf
