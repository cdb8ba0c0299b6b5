# shellcheck shell=bash disable=SC2034
# Sourced by each test, whose arguments are the program and the source folder. The test then runs
# in an empty folder, which is also its home, and has no display.
set -euo pipefail
sandtable=$1
root=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export HOME=$scratch
unset DISPLAY WAYLAND_DISPLAY SANDTABLE_DATA XDG_DATA_HOME
# A sanitizer's report must not pass for bad input, whose status is 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

failed() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    tail -n 5 out err | cut -c 1-400 >&2
    exit 1
}

# run STATUS ARGUMENT...: leaves standard output in `out` and standard error in `err`.
run() {
    local status=0
    "$sandtable" "${@:2}" >out 2>err || status=$?
    ((status == $1)) || failed "sandtable ${*:2} exited with $status, not $1"
}

# says FILE TEXT
says() {
    grep -qF -- "$2" "$1" || failed "$1 lacks: $2"
}

# refuses STATUS TEXT ARGUMENT...
refuses() {
    run "$1" "${@:3}" </dev/null
    says err "$2"
    [[ ! -s out ]] || failed "a failure wrote to standard output"
}

# holds FILE FILTER: jq finds the filter true of the list of the file's JSON values.
holds() {
    jq -se "$2" "$1" >/dev/null || failed "not true of $1: $2"
}

same() {
    cmp -s "$1" "$2" || failed "$1 and $2 differ"
}

differ() {
    ! cmp -s "$1" "$2" || failed "$1 and $2 are the same"
}
