#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

run 0 --version
says out "sandtable 0."
run 0 --help
cp out help
for command in play replay edit list check generate render handout report referee simulate rules; do
    says help "  $command"
    run 0 "$command" --help
    says out "Usage: sandtable $command"
    # Every flag is in the manual.
    for flag in $(grep -oE '^  -[a-z-]+' out); do
        says "$root/docs/command-line.md" "\`$flag"
    done
done

run 0 list
grep -q '^wine-and-dash ' out || failed "the id is not first"
run 0 rules wd-10
says out "**WD-10 "
refuses 1 'no rule "WD-99"' rules WD-99

refuses 2 'Did you mean "simulate"?' simulat
refuses 2 'Did you mean "--games"?' simulate wine-and-dash --game 1
refuses 2 "--games N" simulate wine-and-dash
refuses 2 "--games takes a whole number" simulate wine-and-dash --games 0
refuses 2 "--games is given twice" simulate wine-and-dash --games 1 --games 2
refuses 2 "--seed needs a value" referee wine-and-dash --seed
refuses 2 "one bot for each side" simulate wine-and-dash --games 1 --bots random
refuses 2 "The choices are: random" simulate wine-and-dash --games 1 --bots random,wizard
refuses 2 "from 1 to 6" referee wine-and-dash --dice 3,7
refuses 2 "attacker" referee wine-and-dash --as blue
refuses 2 "OPTION=VALUE" referee wine-and-dash --set turn_limit
refuses 2 "one argument too many" list more
refuses 2 "An argument is missing" check
refuses 2 "--quick needs a GAME" --quick
refuses 1 'Did you mean "wine-and-dash"?' referee wine-and-dish
refuses 1 'Did you mean "turn_limit"?' referee wine-and-dash --set turn_limt=3
refuses 1 "nobody.json: Cannot open it" referee wine-and-dash --force attacker=nobody.json
refuses 2 "--action needs a GAME" --action
refuses 2 "--set cannot change the saved position" play wine-and-dash --action --set turn_limit=4
refuses 1 "has no position to jump to" play "$root/scenarios/plain/dux.json" --action
refuses 1 "is a scenario. Give a save" replay wine-and-dash
refuses 2 "--seed goes only with --game" replay "$root/tests/saves/v1/wine-and-dash-finished.json" --seed 4
refuses 1 "display" play wine-and-dash
SANDTABLE_DATA=$scratch refuses 1 "SANDTABLE_DATA" list

run 0 check "$root"/scenarios/*.json "$root"/scenarios/forces/*.json "$root"/tests/saves/v1/*.json
says out 'ok: force "The Free Company"'
jq '.warriors[1].equipment[0] = "swrod"' "$root/scenarios/forces/free-company.json" >"my band.json"
jq '.version = 2' "$root/tests/saves/v1/wine-and-dash-setup.json" >newer.json
run 1 check "my band.json" newer.json "$root/scenarios/wine-and-dash.json"
says err "my band.json: warriors[1].equipment[0]"
says err 'Did you mean "sword"?'
says err "newer.json: This save is from a newer Sandtable"
says out "wine-and-dash.json: ok"
cp newer.json untouched.json
refuses 1 "newer Sandtable" referee newer.json --save newer.json
same newer.json untouched.json

# The manual's example scenario and force play.
awk '/^```/ { inside = /json/; count += inside; next } inside { print > ("example-" count ".json") }' "$root/docs/formats.md"
run 0 simulate example-1.json --force attacker=example-3.json --games 1

# A faulty scenario is named, and does not keep the others from playing.
mkdir data
cp -r "$root/assets" "$root/scenarios" data
echo '{' >data/scenarios/broken.json
export SANDTABLE_DATA=$scratch/data
run 1 list
says err "broken.json"
says out "wine-and-dash"
run 0 check wine-and-dash
