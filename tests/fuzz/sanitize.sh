#!/usr/bin/env bash
# Builds into build-sanitize/ with AddressSanitizer and UBSan, and runs every test there.
# With `quick` it builds only the program, runs the commands' tests, and has each bot play each
# scenario from both sides. With `build TARGET` it only builds that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cmake -S . -B build-sanitize -G Ninja -DCMAKE_BUILD_TYPE=Release -DSANDTABLE_SANITIZE=ON \
    -DCMAKE_C_FLAGS_RELEASE="-O1 -g1" --log-level=WARNING
if [[ ${1:-} == build ]]; then
    exec cmake --build build-sanitize --target "$2"
fi
run_tests=(ctest --test-dir build-sanitize --output-on-failure --no-tests=error --parallel "$(nproc)")
if [[ ${1:-} != quick ]]; then
    cmake --build build-sanitize
    exec "${run_tests[@]}"
fi

cmake --build build-sanitize --target sandtable
"${run_tests[@]}" --tests-regex '^cli_'
for scenario in scenarios/*.json; do
    for bots in veteran,random random,veteran; do
        build-sanitize/sandtable simulate "$scenario" --games 2 --bots "$bots" | sed -n 1p
    done
done
