#!/usr/bin/env bash
source "$(dirname "$0")/check.sh"

run 0 render wine-and-dash -o table.png --width 400
run 0 render "$root/tests/saves/v1/wine-and-dash-midgame.json" -o "a game.JPG" --width=300
identify -format '%m %w\n' table.png "a game.JPG" >formats
says formats "PNG 400"
says formats "JPEG 300"

# WD-4: only those who may know the markers' numbers see them.
for viewer in public defender attacker all; do
    run 0 render wine-and-dash --quick --width 800 --as "$viewer" -o "$viewer.png"
done
run 0 render wine-and-dash --quick --width 800 -o usual.png
same usual.png public.png
same defender.png public.png
same attacker.png all.png
differ attacker.png public.png

refuses 2 "-o OUT.png" render wine-and-dash
refuses 2 "from 200 to 12000" render wine-and-dash -o x.png --width 12001
refuses 1 "table.bmp" render wine-and-dash -o table.bmp
refuses 1 "no/table.png" render wine-and-dash -o no/table.png --width 200
