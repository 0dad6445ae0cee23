#!/usr/bin/env bash
# The rivals stay as good as they were tuned to be, or the report would flatter `stable`.
. tests/support/tap.sh

holds() {
    dragbench check --model physx --precision f32,f64 --points 3000 "$@"
}

check "halley holds a scaled error of 8 from the weakest drag to the strongest" \
    holds --solver halley --problem speed,range --max-scaled 8 --vary drag=1e-9:20:log \
    --vary height=0:1000 --vary angle=1:89 --vary speed=0.1:1e4:log --vary distance=0.1:1e3:log
check "table lands game shots within 2 cm" \
    holds --solver table --problem speed,range --max-miss 0.02
check "iterate leads a target in easy reach within 1 cm" \
    holds --solver iterate --problem intercept --max-miss 0.01 --drag 0.2 --vary speed=50:100 \
    --vary target_x=5:40 --vary target_vz=-10:10
check "stepping knows the time of a dive" \
    holds --solver stepping --problem speed --max-miss 0.1 --drag 2 --angle 70 --vary distance=20:40
