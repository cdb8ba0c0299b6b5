#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

autos() {
    printf 'auto\n%.0s' $(seq "$1")
}

# A whole game on the defaults, with lines to spare.
run 0 referee wine-and-dash --seed 1 --set turn_limit=2 --save end.json < <(autos 500)
holds out 'all(has("type") and has("turn") and has("side") and has("rule"))'
holds out 'all(.type != "refusal")'
holds out 'map(select(.type == "prompt"))[0] | .side == "defender" and .turn == 0 and .rule == "WD-2"
    and (.step, .title, .default | length > 0) and (.buttons, .ready | length > 0)'
holds out 'last | .type == "game_over" and .winner == "defender"'
run 0 referee end.json <<<$'view\nconcede\nview'
holds out 'map(.type) == ["game_over", "view", "refusal"] and .[1].result.winner == "defender"'

# A save's actions play the same game again, however the lines were typed.
run 0 simulate wine-and-dash --games 1 --seed 3 --save-dir bots
jq -r '.actions[]' bots/*.json >script
run 0 referee wine-and-dash --seed 3 --save again.json <script
same again.json bots/wine-and-dash-0001.json
cp out clean
run 0 referee wine-and-dash --seed 3 < <(printf '\xEF\xBB\xBF# A game\r\n\r\n' && sed 's/.*/ \U& \r/; s/,/, /g' script)
same out clean
run 0 referee wine-and-dash --seed 3 < <(tr '\n' '\r' <script)
same out clean

# Stopping and going on from the save changes nothing.
run 0 referee wine-and-dash --seed 3 --save half.json < <(head -n 40 script)
run 0 referee half.json --save half.json < <(tail -n +41 script)
same half.json again.json

# A refusal names its line, changes nothing, and is followed by the prompt again.
run 0 referee wine-and-dash --seed 1 <<<$'view\r\n\r\nplace barrel-1 1,1\nplace barrel-1 1;1\nundo\nview'
holds out 'map(select(.type == "refusal")) | map(.line) == [3, 4, 5] and .[0].rule == "WD-2"'
holds out 'map(select(.type == "view")) | .[0] == .[1] and .[0].table.width == 48'
holds out 'last.type == "prompt"'
run 0 referee wine-and-dash < <(head -c 100000 /dev/zero | tr '\0' a && printf '\noffers barrel-1')
holds out 'map(select(.type == "refusal" or .type == "offers")) | (.[0].message | test("longer than"))
    and .[1].offers[0].action == "place barrel-1"'

# WD-7: the given dice come first.
run 0 referee wine-and-dash --quick --dice "6,5,4, 3,2,1" < <(autos 1)
holds out 'map(select(.rule == "WD-7" and .dice))[0].dice | sort == [1, 2, 3, 4, 5, 6]'

# WD-4: Quick start shuffles the markers, which the attacker can see and the defender cannot.
for seed in 1 2 3 4; do
    for side in attacker defender; do
        run 0 referee wine-and-dash --quick --seed "$seed" --as "$side" --dice 1,2,3,4,5,6 <<<view
        cksum <out >>"$side"
    done
done
(($(sort -u defender | wc -l) == 1)) || failed "the defender can tell the games apart"
(($(sort -u attacker | wc -l) > 1)) || failed "the attacker cannot see the markers' numbers"

run 0 referee wine-and-dash --force attacker=cellar-rats <<<view
holds out 'map(select(.type == "view"))[0].pieces[0].name == "Captain Maud"'
refuses 2 "is a save" referee end.json --set turn_limit=3
refuses 1 "no/such/folder.json: Cannot write it" referee wine-and-dash --save no/such/folder.json

# A view gives floors and rectangular bases; PU-2 overrules --force.
run 0 referee the-pickup --force attacker=crooked-choir <<<view
holds out 'map(select(.type == "view"))[0].pieces | (map(select(.id == "wagon"))[0].depth == 3.937)
    and (map(select(.id == "a1"))[0].name == "Mother Berthe")'
run 0 referee wine-and-dash --quick <<<view
holds out 'map(select(.type == "view"))[0].table.terrain | any(.kind == "floor")'
run 0 list --forces
grep -q '^gutter-knives  *mordheim  *The Gutter Knives: Skaven' out || failed "the ready forces are not listed"

# An interrupted game is saved.
coproc game { exec "$sandtable" referee wine-and-dash --save cut.json; }
pid=$!
echo concede >&"${game[1]}"
grep -qm 1 game_over <&"${game[0]}"
kill -TERM "$pid"
wait "$pid"
holds cut.json '.[0].actions == ["concede"]'
