#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

cat >watch.ros <<'END'
<roster name="The Watch" gameSystemName="Mordheim"><forces><force catalogueName="Reiklanders"><selections>
  <selection name="Gold" number="7"/>
  <selection name="Mercenary Captain" customName="Orla" number="1">
    <categories><category name="Heroes" primary="true"/></categories>
    <costs><cost typeId="points" value="60"/></costs>
    <selections><selection name="Experience" number="20"/><selection name="Garlic" number="1"/></selections>
  </selection>
  <selection name="Warriors" number="6">
    <categories><category name="Henchmen" primary="true"/></categories>
    <costs><cost typeId="points" value="150"/></costs>
  </selection>
</selections></force></forces></roster>
END

run 0 import watch.ros -o watch.json
says out 'Force "The Watch": Mercenaries of Reikland, 7 warriors, 210 gold crowns, rating 55; 7 in the stash makes 217'
says out 'Written to watch.json'
says out 'Warning: Orla: "Garlic" is not enforced.'
says out 'Breach of M-WB-1: Warriors: a group is of 5 at most.'
[[ ! -e .local ]] || failed "a force written with -o was kept as well"
run 0 simulate wine-and-dash --games 1 --bots random,random --stop-after 60 --force attacker=watch.json

run 0 import - -o piped.json --json <watch.ros
holds out '.[0] | [.system, .name, .warriors, .gold, .stash_gold, .rating] == ["mordheim", "The Watch", 7, 210, 7, 55]'
holds out '.[0] | (.warnings | any(contains("Garlic"))) and (.breaches | length == 1)'
same watch.json piped.json

# With no -o it joins the player's own, and never in place of another.
run 0 import watch.ros
run 0 import watch.json
run 0 list --forces
[[ $(grep -c 'The Watch' out) == 2 ]] || failed "both forces should be listed"

ln -s watch.json link.json
refuses 2 'is the file being imported' import watch.json -o link.json
# shellcheck disable=SC2094
run 2 import - -o watch.json <watch.json
same watch.json piped.json

sed 's/"Mordheim"/"Gorkamorka"/' watch.ros >orks.ros
refuses 1 'orks.ros: This roster is for another game, "Gorkamorka"' import orks.ros -o orks.json
[[ ! -e orks.json ]] || failed "a refused roster was written"
refuses 1 'Standard input: It is empty' import -
refuses 1 'missing.ros' import missing.ros
refuses 1 'a Sandtable scenario, not a roster' import "$root/scenarios/wine-and-dash.json"

printf '\xef\xbb\xbfGeneral\r\n2x Archers\r\n' >typed.txt
run 0 import typed.txt --army 'high elves' -o elves.json --json
holds out '.[0] | [.system, .units, .characters] == ["warmaster", 2, 1]'

# A key is checked even where the options leave it unused.
jq '.special.reinforcements.groups[0].figuers = 4' "$root/scenarios/take-the-cannon.json" >unused.json
refuses 1 'Did you mean "figures"?' check unused.json
