#!/usr/bin/env bash
# Code written for 0.1.0, or printed by its `choose`, compiles unchanged and still works.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

released=tests/data/released

compile() {
    cc -std=c11 -Wall -Werror -I solvers -I $released "$@" -x none "$BUILD/libdrag.a" -lm \
        -o "$TMP/program"
}

holds_after() {
    printf '#include <%s.h>\n' math string drag_aim drag_plugin >"$TMP/main.c"
    printf 'int main(void) {\n%s\nreturn !(%s);\n}\n' "$1" "$2" >>"$TMP/main.c"
    compile "$TMP/main.c"
    "$TMP/program"
}

printed() {
    holds_after "#include \"choose-$1.inc\"" "$2"
}

turret_aims() {
    compile $released/turret.c
    "$TMP/program" | grep 'to hit'
}

plugin_passes() {
    cc -std=c11 -Wall -Werror -shared -fPIC -I solvers $released/plugin.c -lm -o "$TMP/mine.so"
    dragbench check --plugin "$TMP/mine.so" --problem range --precision f64 --points 50 \
        --drag 0.3 --max-miss 1e-6
}

check 'the turret' turret_aims
check 'the plug-in' plugin_passes
check 'one shot' printed shot 'status == DRAG_OK && speed > 20'
check 'a batch' printed batch 'status == DRAG_OK && distance > 20'
check 'two arcs' printed arcs 'status == DRAG_OK && low.angle < high.angle'
check 'a method, with positional columns' printed method 'status[0] == DRAG_OK && rounds > 0'
check 'positional settings and descriptors' holds_after '
    drag_settings settings = {DRAG_MOVE_GRAVITY_DAMP, DRAG_LAND_STEP, DRAG_ISA_BEST, 8, 2, 0.25, 50};
    drag_solver solver = {DRAG_PLUGIN_VERSION, "mine", "", {{0, 0}, {0, 0}, {0, 0}}, "m", {1, 2},
                          {3, 4, 5}};
    drag_world world;' 'drag_prepare(&world, &settings) == DRAG_OK && world.recurrence.r == 0.5 &&
    world.settings.max_speed == 50 && solver.tolerance[DRAG_F64] == 2 &&
    solver.max_scaled_error[DRAG_ANGLE] == 5 && strcmp(drag_version(), DRAG_VERSION) == 0'
