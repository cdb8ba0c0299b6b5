#!/usr/bin/env bash
# Builds Sandtable into build/ and plays or tests it. On Debian and Ubuntu, it first installs the
# packages that are missing.
set -euo pipefail

usage="Usage: packaging/dev.sh play [ARGUMENT...]   build, and open the window
       packaging/dev.sh test [ARGUMENT...]   build, and run the tests
Arguments go to sandtable or to ctest."

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

# The first argument says whether to build the tests.
build() {
    local generator=()
    if [[ ! -f $root/build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$root/build" "${generator[@]}" -DSANDTABLE_TESTS="$1" --log-level=WARNING
    cmake --build "$root/build" --parallel "$(nproc)"
}

case ${1:-} in
play)
    install_missing "${build_packages[@]}"
    build OFF >&2
    exec "$root/build/sandtable" play "${@:2}"
    ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build ON
    exec ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "${@:2}"
    ;;
-h | --help)
    echo "$usage"
    ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac
