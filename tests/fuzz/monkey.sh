#!/usr/bin/env bash
# Lets the monkey loose under AddressSanitizer and UBSan, in a home of its own:
#     [SEED=1] [EVENTS=100000] tests/fuzz/monkey.sh [ARENA...]
# An arena is a scenario's id, `editor` or `forces`; the default is all of them. A run that fails
# leaves its home, and the story of all that it did, in build-sanitize/monkey/ARENA.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

tests/fuzz/sanitize.sh build monkey
mapfile -t arenas < <(basename -s .json scenarios/*.json && printf '%s\n' editor forces)
(($# == 0)) || arenas=("$@")
export ASAN_OPTIONS=handle_abort=1:${ASAN_OPTIONS:-} UBSAN_OPTIONS=print_stacktrace=1
TIMEFORMAT='%0R s, with %0U s of user and %0S s of system time'

status=0
for arena in "${arenas[@]}"; do
    if [[ ! $arena =~ ^[a-z-]+$ ]]; then
        echo "$arena is no arena. Give a scenario's id, editor or forces." >&2
        exit 2
    fi
    folder=build-sanitize/monkey/$arena
    rm -rf "$folder"
    mkdir -p "$folder"
    printf '\n== %s, seed %s\n' "$arena" "${SEED:=1}"
    if time build-sanitize/tests/fuzz/monkey/monkey "$folder" "$arena" "$SEED" "${EVENTS:-100000}" \
        --verbose >"$folder/story"; then
        tail -n 2 "$folder/story"
        rm -rf "$folder"
    else
        tail -n 20 "$folder/story"
        echo "Failed. The whole story is in $folder/story." >&2
        status=1
    fi
done
exit "$status"
