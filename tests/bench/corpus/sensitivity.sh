#!/usr/bin/env bash
# How often a default check finds a fault as it shrinks, over ten places of each.
. tests/bench/corpus/corpus.sh

form=plugin seed=1 shots=(--problem range)

# found_in BEFORE FAULT
found_in() {
    local found=0 place shapes=(speed-slab box drag-slab corner ball)
    export BEFORE=$1 SOLVER
    for place in {1..10}; do
        SOLVER="$2 $1 ${shapes[place % 5]} seed=$place"
        prepare
        by_check >/dev/null || found=$((found + ($? == 1)))
    done
    echo "$found of 10: $2 in $1"
}

for share in 1e-4 3e-5; do found_in sound "error=1e-9 share=$share"; done
found_in sound "fail share=1e-4"
for error in 5e-15 2e-15; do found_in sound "error=$error"; done
for error in 1e-11 1e-12 1e-13; do found_in lambert "error=$error"; done
