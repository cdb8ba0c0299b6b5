#!/usr/bin/env bash
# A short run in each kind of arena. The argument is the monkey.
set -euo pipefail
monkey=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# run ARENA STORY: always in the same folder, whose name shows in what the window says.
run() {
    rm -rf home
    "$monkey" . "$1" 1 300 --verbose >"$2"
    tail -n 2 "$2"
}

run the-pickup game
run forces forces
run editor editor
if ! grep -qE ' [1-9][0-9]* (actions|table edits|force edits)' game forces editor; then
    echo "The monkey changed nothing." >&2
    exit 1
fi
run editor again
diff editor again
