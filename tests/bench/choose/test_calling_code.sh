#!/usr/bin/env bash
# The lines of C that `choose` prints compile, and answer their shot.
. tests/support/tap.sh

code_runs() {
    local test=$1 model=(--model unity)
    shift
    [[ $* == *--model* ]] && model=()
    {
        printf '#include <math.h>\n#include <string.h>\n#include "drag_aim.h"\n'
        printf '#include "drag_plugin.h"\nint main(void) {\n'
        dragbench choose --points 200 --max-miss 1 "${model[@]}" --drag 0.3 "$@" | grep '^    '
        printf 'return !(%s);\n}\n' "$test"
    } | cc -x c -std=c11 -Wall -Werror -I solvers - -x none "$BUILD/libdrag.a" -lm -o "$TMP/call"
    "$TMP/call"
}

check "one shot" code_runs 'status == DRAG_OK && speed > 20' \
    --problem speed --solver stable --precision f32 --landing chord --max-speed inf
check "a batch" code_runs 'status == DRAG_OK && distance > 20' \
    --problem range --solver stable-batch --batch
check "two arcs" code_runs 'status == DRAG_OK && low.angle < high.angle' \
    --problem angle --solver stable
check "a method and its tolerance" code_runs 'status[0] == DRAG_OK && rounds > 0' \
    --problem range --solver newton
check "a slope" code_runs 'status == DRAG_OK && slope_rad > 0.17' \
    --problem range --solver stable --slope 10
check "the whole step rule" code_runs 'status == DRAG_OK && world.rule.substeps == 3 &&
    world.rule.damping == DRAG_DAMPING_KEEP_PER_SECOND && world.rule.move == DRAG_MOVE_MEAN &&
    world.settings.no_sleep && world.settings.gravity == 3 && world.settings.dt == 0.01' \
    --problem range --solver stable --model gravity-damp-move --damping keep-per-second \
    --move mean --substeps 3 --no-sleep --gravity 3 --dt 0.01
check "a throw" code_runs 'status == DRAG_OK && thrown.velocity.z > 0 && thrown.time > 1' \
    --problem velocity --solver stable --apex 5 --wind-z -2 --precision f32
check "a body" code_runs 'status == DRAG_OK && body.position.x > 1 && body.time > 0.19' \
    --problem position --solver stable --step 10
check "both reaches" code_runs 'status == DRAG_OK && greatest_range > 20 && least_speed > 20' \
    --problem reach --solver stable
check "a moving target" code_runs 'status == DRAG_OK && direct.aim.z > 0' \
    --problem intercept --solver stable --target-x 20 --target-vz 3 --wind-x 2
check "a region whose middle is the muzzle" code_runs 'status == DRAG_OK && direct.time > 0' \
    --problem intercept --solver stable
check "a rival with many inputs" code_runs 'status[0] == DRAG_OK && aim_z > 0' \
    --problem intercept --solver iterate --target-x 20 --target-vz 3 --vary speed=50:60 \
    --results time,aim_x,aim_y,aim_z
check "batches of arcs" code_runs 'status[0] == DRAG_OK && angle[0] < angle[1]' \
    --problem angle --solver stable-batch --batch --precision f32
check "batches of moving targets" code_runs 'status == DRAG_OK && aim_z > 0 && *shots.wind[0] == 2' \
    --problem intercept --solver stable-batch --batch --target-x 20 --target-vz 3 --wind-x 2 \
    --barrel 0.5 --target-gravity 1 --target-drag 0.1
check "the shares of a custom rule" code_runs 'status == DRAG_OK &&
    world.settings.damping_share == 0.25 && world.settings.gravity_share == 0.5' \
    --problem range --solver stable --model custom --damping-share 0.25 --gravity-share 0.5
