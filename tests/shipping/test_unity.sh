#!/usr/bin/env bash
# The C# binding under Mono, against stand-ins for Unity's classes.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

package=$PWD/solvers/bindings/unity
cp "$BUILD"/lib/libdrag.so.0.2 "$TMP/libdrag.so"

# The double forms in the xy plane are covered by those in space, and a flat batch by a sloped one.
binds_every_call() {
    nm -D --defined-only -j "$TMP/libdrag.so" |
        grep -vxE 'drag_(position(_at_step)?|path|apex|rest|velocity|range_batchf?|fit_position)' |
        grep -vxE 'drag_(solvers|isa_available|model_preset|rule_of|[a-z_]*_name)' | sort >"$TMP/exported"
    grep -oh 'drag_[a-z_]*(' "$package/Runtime/Native.cs" | tr -d '(' | sort >"$TMP/bound"
    comm -23 "$TMP/exported" "$TMP/bound" | diff /dev/null -
    printf '#include "drag_fit.h"\n_Static_assert(%s, "");\n' \
        'sizeof(drag_world) <= 256 * 8 && sizeof(drag_fit_result) <= 2048 * 8' |
        cc -Isolvers -fsyntax-only -x c -
}

is_a_package() {
    grep -F "\"version\": \"$(dragbench --version | cut -d' ' -f2)\"" "$package/package.json"
    find "$package" -mindepth 1 ! -name '*.meta' -printf '%p.meta\n' | xargs grep -h '^guid: ' >"$TMP/guids"
    [ -z "$(sort "$TMP/guids" | uniq -d)" ]
}

examples_hit_and_record() {
    mcs -warnaserror -d:UNITY_5_3_OR_NEWER -d:UNITY_6000_0_OR_NEWER "$package"/Runtime/*.cs \
        examples/unity/{Turret,FlightRecorder}.cs tests/shipping/UnityTest.cs -out:"$TMP/UnityTest.exe"
    cd "$TMP"
    mono UnityTest.exe
    dragbench fit flight.csv | grep 'Best fit: --model physx --drag 0.2[23]'
}

one_file_keeps_the_promise() {
    mcs -warnaserror "$BUILD/dist/Drag.cs" examples/unity/Command.cs -out:"$TMP/Command.exe"
    dragbench check --command "mono $TMP/Command.exe PhysX" --model unity --problem speed,range \
        --precision f64 --vary height=-5:20 --points 500 --max-scaled 4
}

check 'every call of libdrag is bound, and fits the room given to it' binds_every_call
check 'the package has its version, and a .meta for each file' is_a_package
check 'its calls agree, the turret hits and the recorder gives a log that fits' examples_hit_and_record
check 'Drag.cs keeps the promise through --command' one_file_keeps_the_promise
