#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

# A force of each system prints, with its name as text, its notes and its record.
name='<b>Zoë & "Ko"</b>'
for force in free-company reikland-host siege-train; do
    jq --arg n "$name" '.name = $n | .notes = ["Owes Piet a barrel"]
        | .record = [{scenario: "The Ford", result: "Won", relics: ["A jug"]}]' \
        "$root/scenarios/forces/$force.json" >mine.json
    run 0 roster mine.json -o sheet.pdf
    pdftotext -raw sheet.pdf - | tr '\n' ' ' >words
    says words "$name"
    says words "Owes Piet a barrel"
    says words "Won The Ford. Relic: A jug"
done
refuses 1 "must end in .pdf" roster free-company -o sheet.png
jq '.record[0].reslt = "won"' mine.json >faulty.json
refuses 1 'Did you mean "result"?' roster faulty.json -o sheet.pdf

# A picture is found beside its force, from any folder, and reaches the table.
mkdir club
convert -size 300x200 xc:'#00ff00' club/green.png
jq '.warriors[].picture = "green.png" | .warriors[0].base = 40' \
    "$root/scenarios/forces/gutter-knives.json" >club/painted.json
greens() {
    run 0 render the-pickup --quick "$@" -o table.png
    convert table.png -fill black +opaque '#00ff00' -format '%[fx:round(mean.g*w*h)]' info:
}
(($(greens) == 0)) || failed "the table is bright green already"
(($(greens --force attacker=club/painted.json) > 1000)) || failed "the pictures are not drawn"
rm club/green.png
refuses 1 "green.png: The picture is missing" check club/painted.json
(($(greens --force attacker=club/painted.json) == 0)) || failed "a missing picture is drawn"
