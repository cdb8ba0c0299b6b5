#!/usr/bin/env bash
source "$(dirname "$0")/../cli/check.sh"
touch out err

DESTDIR=$scratch/staged cmake --install "$(dirname "$sandtable")" --prefix "/opt/Zoë 用户" >/dev/null
prefix="$scratch/moved é"
mv "staged/opt/Zoë 用户" "$prefix"
[[ -z $(find staged ! -type d) ]] || failed "something was installed outside the prefix"
[[ -z $(find "$prefix" -type l) ]] || failed "a link was installed in place of a file"

# Only the installed scenario has this title.
sed -i 's/"Wine and Dash"/"Installed Wine"/' "$prefix/share/sandtable/scenarios/wine-and-dash.json"
mkdir links
ln -s "$prefix/bin/sandtable" links/wargame
PATH=$scratch/links:$PATH
for sandtable in "$prefix/bin/sandtable" "../${scratch##*/}/links/wargame" wargame; do
    run 0 list
    says out "Installed Wine"
done
run 0 render wine-and-dash --width 200 -o table.png

# The man page has every command, and every flag as an entry of its own.
page=$prefix/share/man/man1/sandtable.1
run 0 --help
mapfile -t commands < <(grep -oP '^  \K[a-z]+' out)
((${#commands[@]} > 10)) || failed "--help lists too few commands"
for command in "${commands[@]}"; do
    sed -n "/^\.SS $command\$/,/^\.S[SH] /{s/\\\\-/-/g;p}" "$page" >section
    says section "sandtable $command"
    run 0 "$command" --help
    for flag in $(grep -oP '^  \K-[a-z-]+' out); do
        says section "\\fB$flag"
    done
done

entry=$prefix/share/applications/sandtable.desktop
desktop-file-validate "$entry" >out || failed "the desktop entry is not valid"
[[ ! -s out ]] || failed "the desktop entry has warnings"
[[ -x $prefix/bin/$(sed -n 's/^Exec=//p' "$entry") ]] || failed "the entry's program is missing"
[[ -f $prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg ]] ||
    failed "the entry's icon is missing"

manual=$prefix/share/doc/sandtable
for text in README.md assets/CREDITS.md; do
    links=$(grep -oP '\]\(\K(?!https?:|#)[^)#]+' "$manual/$text")
    for link in $links; do
        [[ -e $manual/$(dirname "$text")/$link ]] || failed "$text links to $link, not installed"
    done
done

# The checkout does not stand in for what is missing.
rm "$prefix/share/sandtable/assets/fonts/Roboto-Regular.ttf"
refuses 1 "$prefix/share/sandtable/assets/fonts" render wine-and-dash --width 200 -o table.png
rm -r "$prefix/share/sandtable"
refuses 1 "Cannot find share/sandtable" list
