#!/usr/bin/env bash
# A fault in libdrag is in `stable` and in the screen's guesses at once, and must still be found.
. tests/support/tap.sh

# Builds dragbench with a drag_prepare that is 1% wrong for drag from 1.1 to 1.103.
build_with_fault() {
    cc -c -I solvers -x c -o "$TMP/fault.o" - <<'C'
#include "drag.h"
drag_status __real_drag_prepare(drag_world *world, const drag_settings *settings);
drag_status __wrap_drag_prepare(drag_world *world, const drag_settings *settings) {
    drag_settings wrong = *settings;
    wrong.drag *= wrong.drag > 1.1 && wrong.drag < 1.103 ? 1.01 : 1;
    drag_status status = __real_drag_prepare(world, &wrong);
    world->settings.drag = settings->drag;
    return status;
}
C
    # shellcheck disable=SC2046
    c++ -Wl,--wrap=drag_prepare "$TMP/fault.o" "$BUILD"/{obj/bench/cli/main.c.o,libsuite.a,libdrag.a} \
        $(make -s --no-print-directory --eval "libs: ; @echo \$(PROGRAM_LIBS)" libs) -o "$TMP/faulty"
}

is_caught_in() {
    local code=0
    dragbench check --problem range --precision "$1" --solver stable
    "$TMP/faulty" check --problem range --precision "$1" --solver stable >"$TMP/out" || code=$?
    [ "$code" -eq 1 ]
    grep -e '--drag 1\.10' "$TMP/out"
}

check "a dragbench with a faulty libdrag builds" build_with_fault
check "a narrow fault in drag_prepare is caught in f32" is_caught_in f32
check "a narrow fault in drag_prepare is caught in f64" is_caught_in f64
