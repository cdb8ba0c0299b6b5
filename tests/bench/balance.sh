#!/usr/bin/env bash
# Plays the veteran against the random bot, half of the games from each side, and then against
# itself. It fails if the veteran wins under 90% of the first, if 2% of the second are unfinished,
# or if a side wins none of those.
# Usage: tests/bench/balance.sh SCENARIO [GAMES [SEED [PROGRAM]]]
set -euo pipefail
scenario=$1
games=${2:-400}
seed=${3:-1}
sandtable=${4:-$(dirname "${BASH_SOURCE[0]}")/../../build/sandtable}

play() {
    "$sandtable" simulate "$scenario" --bots "$1" --games "$2" --seed "$seed" --json
}

{
    play veteran,random $((games / 2))
    play random,veteran $((games / 2))
    play veteran,veteran "$games"
} | jq -cs '{against_random: [(.[0].wins | [.[]][0]), (.[1].wins | [.[]][1])], of: (.[0].games + .[1].games),
        veterans: (.[2] | {games, wins, draws, unfinished, turns, endings, rules})}
    | ., if (.against_random | add) < 0.9 * .of or .veterans.unfinished >= 0.02 * .veterans.games
        or ([.veterans.wins[]] | min) == 0 then "short of the mark\n" | halt_error(1) else empty end'
