#!/usr/bin/env bash
# The check that CI makes of the layers finds each kind of fault, and passes the real source.
source "$(dirname "$0")/check.sh"

"$root/.ci/check-layers"

# objects FILE HEADER TEXT
objects() {
    rm -rf src
    mkdir -p "src/$(dirname "$1")"
    echo "#include $2" >"src/$1"
    ! "$root/.ci/check-layers" src >out 2>err || failed "$1 may include $2"
    says err "$3"
}

objects core/play.c '"store/save.h"' "store/ comes after core/"
objects core/play.c '"../store/save.h"' "name headers from src/"
objects ui/game/panel.h '"rules/mordheim/battle.h"' "without knowing them"
objects render/board.c '"scenarios/catalogue.h"' "without knowing them"
objects match/match.c '<SDL.h>' "SDL or Cairo"
objects rules/dux/turn.c '"rules/mordheim/battle.h"' "no rule system includes another"
objects misc/odd.c '<stdio.h>' "not a layer"
