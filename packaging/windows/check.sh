#!/usr/bin/env bash
# Tries the zip that build.sh wrote under Wine, as a player called "Zoë 用户" would use it, and holds
# its games against those of a Linux build of the same source. It leaves build-windows/window.png.
# Usage: check.sh [LINUX_PROGRAM], by default build/sandtable.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
linux=$(realpath -e "${1:-$root/build/sandtable}")
zip=$(realpath -e "$root"/build-windows/sandtable-*-windows-x64.zip)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"
install_missing "${wine_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"

stage() {
    printf '== %s (%d s in)\n' "$1" "$SECONDS"
}

stage "clang-tidy, on what only Windows compiles"
clang-tidy -p "$root/build-windows/program" --quiet --extra-arg=--target=x86_64-w64-mingw32 \
    "$root/src/base/platform_windows.c" "$root/packaging/windows/start_cairo.c" 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'

# shellcheck source=tests/cli/check.sh
source "$root/tests/cli/check.sh" in_terminal "$root"
trap 'wineserver -k || true; kill "${server:-}" || true; wait; rm -rf "$scratch"' EXIT

stage "A Windows with a drive D: and a share"
export LC_ALL=C.UTF-8 USER='Zoë 用户' WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # which would fetch or install things
mkfifo display
Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset 3>display 2>/dev/null &
server=$!
DISPLAY=:$(head -n 1 display)
export DISPLAY
wineboot --init >out 2>err || failed "Wine does not start"
mkdir -p "drive/$USER" "$WINEPREFIX/dosdevices/unc/club/games"
ln -sfn "$scratch/drive" "$WINEPREFIX/dosdevices/d:"
cd "drive/$USER"
touch out err
unzip -q "$zip"
folder=D:\\$USER
program=$folder\\$(basename "$zip" .zip)
own=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/sandtable

in_terminal() {
    wine "$program\\bin\\sandtable.exe" "$@"
}

# is_export FILE: it opens as what its name says, and has something in it.
is_export() {
    case $1 in
    *.png | *.jpg) [[ $(identify -format '%m %k' "$1") =~ ^(PNG|JPEG)\ [0-9]{3,}$ ]] ;;
    *.svg) xmllint --huge --noout "$1" && says "$1" 'Wine and Dash' ;;
    *.pdf) pdftotext "$1" text && says text 'Wine and Dash' ;;
    *.html) says "$1" 'data:image/jpeg;base64,/9j/' ;;
    esac || failed "$1 is not a sound export"
}

stage "Seeded games, against Linux"
for scenario in wine-and-dash the-pickup escalation take-the-cannon; do
    for bots in random,random veteran,veteran; do
        batch=(simulate "$scenario" --games 2 --seed 7 --bots "$bots" --json)
        "$linux" "${batch[@]}" --events linux.jsonl --save-dir linux >/dev/null
        run 0 "${batch[@]}" --events "$folder\\événements.jsonl" --save-dir "$folder\\棋局"
        [[ -s linux.jsonl ]] || failed "$scenario has no events"
        same linux.jsonl événements.jsonl
        diff -r linux 棋局 >out || failed "the saves of $scenario differ"
        echo "$scenario, $bots: $(wc -l <linux.jsonl) events and the saves are the same"
    done
done

stage "Commands"
game=$folder\\棋局\\wine-and-dash-0001.json
for file in 地图.{png,jpg,svg,pdf}; do
    run 0 render "$game" -o "$folder\\$file"
    is_export "$file"
done
run 0 handout wine-and-dash -o Zoë.pdf
is_export Zoë.pdf
run 0 report "$game" -o 战报.html
is_export 战报.html

convert 地图.png 地图.webp
for ground in 地图.{png,jpg,webp}; do
    jq --arg ground "$ground" '.table.picture = $ground' "$root/scenarios/wine-and-dash.json" >ground.json
    run 0 render "$folder\\ground.json" --width 800 -o ground.png
    [[ ! -s err ]] || failed "$ground was not read"
done

cat >名单.ros <<'END'
<roster name="Con" gameSystemName="Mordheim"><forces><force catalogueName="Reiklanders"><selections>
  <selection name="Mercenary Captain" customName="Zoë" number="1">
    <categories><category name="Heroes" primary="true"/></categories>
  </selection>
</selections></force></forces></roster>
END
zip -q 名单.rosz 名单.ros
run 0 import "$folder\\名单.rosz"
says "$own/forces/con-force.json" Zoë
run 0 import - -o piped.json <名单.rosz
same piped.json "$own/forces/con-force.json"
refuses 2 'is the file being imported' import piped.json -o "$folder\\PIPED.json"

# A save on a share, and then over itself.
shared='\\club\games\游戏.json'
run 0 referee wine-and-dash --seed 7 --save "$shared" </dev/null
"$linux" referee wine-and-dash --seed 7 </dev/null >linux.jsonl
same out linux.jsonl
run 0 referee "$shared" --quick --save "$shared" </dev/null
run 0 check "$shared"
says out "turn 1"

refuses 1 'Windows keeps that name for a device' render wine-and-dash -o con.png
refuses 1 'Windows allows none of' render wine-and-dash -o 'turn 3: won.png'
refuses 1 'Q:\用户.png: Cannot write it' render wine-and-dash -o 'Q:\用户.png'

# A console, unlike a pipe, has to be given whole characters.
script -qc "wine '$program\\bin\\sandtable.exe' check Zoë.json" /dev/null </dev/null >out
says out Zoë.json

stage "The window"
# eventually WHAT COMMAND...: only a program that hangs is waited for this long.
eventually() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            import -window root "$root/build-windows/window.png"
            failed "waited in vain for $1"
        fi
        sleep 0.1
    done
}

# at_rest FILTER: applies a jq filter to the trace's last word on what is shown.
at_rest() {
    grep '"type":"rest"' trace.jsonl | tail -n 1 | jq -ner "input | $1"
}

shows() {
    eventually "the screen \"$1\"" at_rest ".screen == \"$1\""
}

open_window() {
    rm -f trace.jsonl
    SANDTABLE_TRACE=$folder\\trace.jsonl wine "$program\\Sandtable.exe" "$@" >out 2>err &
    player=$!
    clicks=0
    eventually "the window" at_rest .screen
    window=$(xdotool search --onlyvisible --name '^Sandtable$')
}

close_window() {
    xdotool key alt+F4
    wait "$player" || failed "the window did not close cleanly"
}

click() {
    local target=".targets[\"$1\"]" x y
    eventually "\"$1\"" at_rest "$target"
    read -r x y <<<"$(at_rest "$target | map(floor) | @tsv")"
    xdotool mousemove --window "$window" "$x" "$y" click 1
    clicks=$((clicks + 1))
    eventually "the click on \"$1\"" at_rest ".clicks >= $clicks"
}

# From any folder of the file picker: up to the list of drives, and down into ours.
pick_our_folder() {
    shows files
    for _ in {1..7}; do
        click up
    done
    click D:/
    click "$USER"
}

name_it() {
    xdotool key ctrl+a
    xdotool type --delay 30 "$1"
    xdotool key Return
}

save_as_evening() {
    xdotool key ctrl+s
    pick_our_folder
    name_it evening
}

open_window wine-and-dash --quick --seed 7
shows table
click "prompt 0"
save_as_evening
shows table
cp evening.json earlier.json
click "prompt 0"
save_as_evening
click accept # to replace it
shows table
differ evening.json earlier.json
import -window root "$root/build-windows/window.png"

xdotool key ctrl+e
for format in PNG:png JPEG:jpg SVG:svg PDF:pdf; do
    file=evening.${format#*:}
    click "format ${format%:*}"
    click export-as
    pick_our_folder
    name_it evening
    eventually "$file" test -f "$file"
    is_export "$file"
    shows export
done
click "make report"
click export-as
shows files
name_it 'D:\evening'
eventually "the report" test -f ../evening.html
is_export ../evening.html
shows export
close_window
compgen -G "$own/autosaves/*.json" >out || failed "there is no autosave in AppData"

# The save opens in the picker, and is saved again as it was.
open_window
click open-game
pick_our_folder
name_it evening.json
shows table
xdotool key ctrl+s
pick_our_folder
name_it again
shows table
close_window
same evening.json again.json
"$linux" check evening.json >out

stage "A message box, if it cannot start"
cp ./*/Sandtable.exe ../Sandtable.exe
wine 'D:\Sandtable.exe' >out 2>err &
eventually "the message box" xdotool search --onlyvisible --name '^Sandtable cannot start$'

stage "All passed"
