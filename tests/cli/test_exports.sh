#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"
saves=$root/tests/saves/v1

# Users' words stay words.
name='<b>Zoë & "Ko"</b>'
jq --arg n "$name" '.title = $n | .notes = [{kind: "label", at: [9, 9], text: $n}]' \
    "$root/scenarios/take-the-cannon.json" >named.json
run 0 render named.json -o named.svg --theme print
xmllint --xpath 'count(//*[text() = '"'$name'"'])' named.svg >count
says count 3 # the title element, the heading and the label
run 0 handout named.json -o named.pdf --theme print --paper letter --set reload_turns=7 --set guns=3
pdftotext -raw named.pdf - | tr '\n' ' ' >words
says words "$name"
says words "each further shot: 7."
says words "a draw with 2 or more guns out"
pdfinfo named.pdf >info
says info "612 x 792"
! grep -q '[{}]' words || failed "the handout has a placeholder left in it"
jq --arg n "$name" '.scenario.title = $n | .forces.attacker.name = $n | .events[0].text = $n' \
    "$saves/the-pickup-midgame.json" >named-save.json
run 0 report named-save.json -o named.html --theme print --maps maps
says named.html '<h1>&lt;b&gt;Zoë &amp; &quot;Ko&quot;&lt;/b&gt;</h1>'
! grep -q '<b>\|src="[^d]' named.html || failed "the report has markup of the user's, or needs a file"
(($(grep -c '<img' named.html) == $(find maps -name 'turn-*.png' | wc -l))) || failed "a map is missing"

# A 30 mm marker measures 30 mm: at ten dots to the millimetre, it is the only black that large.
run 0 handout wine-and-dash -o raid.pdf --theme print
pages=$(pdfinfo raid.pdf | awk '/^Pages/ {print $2}')
pdftoppm -r 254 -f "$pages" -singlefile -gray raid.pdf markers
convert markers.pgm -threshold 60% -define connected-components:verbose=true \
    -connected-components 8 null: >parts
(($(grep -cE ' (299|30[012])x(299|30[012])\+.*gray\(0\)' parts) == 8)) || failed "markers are not 30 mm"

# WD-4: games that differ only in the markers' numbers export alike, unless secrets are asked for.
run 0 referee wine-and-dash --quick --seed 1 --save one.json </dev/null
jq '(.state, .turn_starts[].state).scenario.markers[].number |= . % 3 + 1' one.json >two.json
for twin in one two; do
    run 0 report "$twin.json" -o "$twin.html" --theme print
    run 0 report "$twin.json" -o "$twin-all.html" --theme print --as all
    run 0 render "$twin.json" -o "$twin.svg" --theme print
    run 0 render "$twin.json" -o "$twin.pdf" --theme print
    pdftotext "$twin.pdf"
    pdfinfo "$twin.pdf" | grep -v 'Date\|size' >>"$twin.txt"
done
same one.html two.html
same one.svg two.svg
same one.txt two.txt
differ one-all.html two-all.html
refuses 1 "made from a save" report wine-and-dash -o x.html
refuses 1 "no/x.pdf" handout named.json -o no/x.pdf --theme print
refuses 1 "no/x.html" report named-save.json -o no/x.html

# Each switch changes the picture, and a region has its own proportions.
run 0 render named.json -o whole.png --width 400 --theme print
for part in title scale rulers legend zones labels; do
    run 0 render named.json -o less.png --width 400 --theme print --without "$part"
    differ whole.png less.png
done
run 0 render named.json -o part.png --width 434 --region 30,20,10,10 --without title,scale,legend
identify -format '%wx%h' part.png >size
says size 434x234
refuses 2 "two opposite corners" render named.json -o x.png --region 1,2,3
refuses 1 "at least 2" render named.json -o x.png --region 50,50,60,60

# A picture as the ground, in each format, and just past the limit.
for format in png jpg webp; do
    convert -size 300x200 xc:magenta "ground.$format"
    convert -size 16001x1 xc:white "long.$format" 2>/dev/null ||
        printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x81\0\0\0\x01' >"long.$format"
    jq --arg p "ground.$format" '.table.picture = $p' "$root/scenarios/plain/dux.json" >mat.json
    run 0 render mat.json -o mat.png --width 200 --without title,scale,legend
    convert mat.png -format '%[fx:p{100,100}.r > 0.9 && p{100,100}.g < 0.1]' info: >magenta
    says magenta 1
    jq --arg p "long.$format" '.table.picture = $p' mat.json >long.json
    refuses 1 "16001 by 1 pixels" check long.json
done
run 0 simulate mat.json --games 1 --stop-after 3 --save-dir on-mat
mkdir elsewhere
run 0 generate mat.json -o elsewhere/new.json
rm ground.webp
run 0 check elsewhere/new.json
refuses 1 "ground.webp" check mat.json
run 0 render on-mat/*.json -o mat.png --width 200
says err "drawn plain"

# The schema passes what we ship and write, and the program takes the names that it lists.
schema=$root/docs/scenario.schema.json
valid() {
    /usr/bin/python3 -m jsonschema "${@/#/--instance=}" "$schema" >out 2>err
}
valid "$root"/scenarios/*.json "$root"/scenarios/plain/*.json named.json elsewhere/new.json ||
    failed "the schema refuses a good scenario"
jq '.table.terrain[0].kind = "lava"' named.json >lava.json
! valid lava.json || failed "the schema passes a bad scenario"
jq --slurpfile s "$schema" '.table.terrain = [$s[0]["$defs"].feature.properties.kind.enum[]
    | select(IN("floor", "ladder", "stairs") | not) | {kind: ., at: [2, 20], radius: 1}]' named.json >kinds.json
run 0 check kinds.json

# The player's own scenarios are listed and found by id, and a faulty one stops nothing.
mkdir -p .local/share/sandtable/scenarios
cp named.json .local/share/sandtable/scenarios/mine.json
echo '{' >.local/share/sandtable/scenarios/broken.json
run 1 list
says out "mine "
says err "broken.json"
run 0 check mine
