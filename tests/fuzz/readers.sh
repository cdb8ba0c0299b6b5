#!/usr/bin/env bash
# Runs each reader under libFuzzer, AddressSanitizer and UBSan. It needs clang and libclang-rt-dev.
# Usage: tests/fuzz/readers.sh [SECONDS] [TARGET...]    (600 seconds each, and every target)
# Seeds, corpora, logs and any input that failed are kept in build-fuzz/runs/TARGET.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

seconds=600
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi
targets=("$@")
if ((${#targets[@]} == 0)); then
    mapfile -t targets < <(basename -s .c -a tests/fuzz/readers/target_*.c | cut -d_ -f2-)
fi

# Tracing comparisons slows the geometry greatly, and the mutators know the formats without it.
cmake -S . -B build-fuzz -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Release \
    -DSANDTABLE_SANITIZE=ON -DSANDTABLE_FUZZ=ON --log-level=WARNING \
    -DCMAKE_C_FLAGS_RELEASE="-O1 -g1 -fsanitize=fuzzer-no-link,float-cast-overflow -fno-sanitize-coverage=trace-cmp"
cmake --build build-fuzz --target "${targets[@]/#/fuzz_}"

status=0
for target in "${targets[@]}"; do
    run=$PWD/build-fuzz/runs/$target
    mkdir -p "$run"/{seeds,corpus,tmp}
    if FUZZ_SEEDS=$run/seeds TMPDIR=$run/tmp UBSAN_OPTIONS=print_stacktrace=1 \
        "build-fuzz/tests/fuzz/readers/fuzz_$target" -max_total_time="$seconds" -timeout=60 \
        -max_len=200000 -print_final_stats=1 -artifact_prefix="$run/" \
        "$run/corpus" "$run/seeds" 2>"$run/log"; then
        echo "$target: $(grep -a DONE "$run/log"), $(grep -a accepted_inputs "$run/log")"
    else
        echo "$target: FAILED. See $run/log"
        status=1
    fi
done
exit $status
