#!/usr/bin/env bash
# `make check` stays quiet under another compiler, and speaks up when `stable` is damaged.
. tests/support/tap.sh

baseline=$PWD/tests/bench/check/baseline.ini
read -ra libraries < <(pkg-config --libs mpfr gmp glib-2.0 jansson benchmark)

copy_solvers() {
    rm -rf "$TMP/solvers"
    cp -r solvers "$TMP"
    cd "$TMP/solvers" || exit
}

# The objects in this folder take the place of libdrag's own. Only the portable kernel is rebuilt.
check_with_these_objects() {
    "${CXX:-c++}" "$BUILD/obj/bench/cli/main.c.o" ./*.o "$BUILD/libsuite.a" "$BUILD/libdrag.a" \
        -fopenmp "${libraries[@]}" -lcsv -ldl -lm -o dragbench
    ./dragbench check --isa portable --threads 1 "$@"
}

no_false_alarm_with() {
    copy_solvers
    "$1" -std=c11 -O1 -ffp-contract=off -fPIC -DDRAG_PORTABLE_ONLY -c stable/kernels.c model/model.c methods/*.c
    check_with_these_objects --baseline "$baseline"
}

caught_after() {
    local file=$1 edit=$2 code=0
    dragbench check --baseline "$TMP/small.ini" --update --isa portable --solver stable \
        --problem range --points 4000 --vary height=1:1000 --vary angle=-90:90
    copy_solvers
    sed -i "$edit" "$file"
    cmp -s "$file" "$OLDPWD/solvers/$file" && return 1
    cc -std=c11 -ffp-contract=off -fPIC -DDRAG_PORTABLE_ONLY -c stable/kernels.c
    check_with_these_objects --baseline "$TMP/small.ini" >out || code=$?
    [ "$code" -eq 1 ]
    grep -E 'stable in range, continuous, f64: (worse than|max_.* grew)' out
}

other_compiler=clang-22
"${CC:-cc}" --version | grep -q clang && other_compiler=gcc

check "make check passes" dragbench check --baseline "$baseline" --threads 1
check "$other_compiler raises no false alarm" no_false_alarm_with "$other_compiler"
check "one wrong digit in a coefficient is caught" \
    caught_after math/coefficients_f64.h 's/-0x1.55555555555/-0x1.55555555554/'
check "a dropped Newton round is caught" \
    caught_after stable/dive.inc 's/DIVE_REFINE && LANE_BITS == 64/DIVE_REFINE \&\& 0/'
