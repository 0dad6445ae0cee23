#!/usr/bin/env bash
# The same bits everywhere: what this build can show of it. `make test-bits` tries the others.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

# After a change that was meant to move the bits, `make fingerprint` records them.
gives_the_recorded_hash() {
    "$BUILD/fingerprint" | cut -d' ' -f1 | sort -u | diff tests/solvers/fingerprint.txt -
}

imports_of() {
    nm --undefined-only --format=just-symbols "$@" | sort -u
}

# All but the calls that return text, or copy a row of a table.
hash_covers_every_call() {
    cc -Isolvers -c tests/solvers/fingerprint.c -o "$TMP/calls.o"
    cat solvers/drag{,_aim,_fit}.h | grep '^DRAG_API' | grep -v 'const char \*\|drag_preset\|drag_rule ' |
        grep -o 'drag_[a-z_]*(' | tr -d '(' | sort -u >"$TMP/public"
    grep -qx drag_intercept_batchf "$TMP/public"
    imports_of "$TMP/calls.o" | comm -13 - "$TMP/public" | diff /dev/null -
}

# IEEE 754 makes each of these exact.
takes_only_exact_functions() {
    local objects
    mapfile -t objects < <(find solvers/{math,model,stable,fit,api} -name '*.c' -printf "$BUILD/obj/%p.o\n")
    nm --defined-only --format=just-symbols "$BUILD/libdrag.a" | sort -u >"$TMP/own"
    imports_of "${objects[@]}" | comm -23 - "$TMP/own" >"$TMP/imports"
    grep -qx ldexp "$TMP/imports"
    ! grep -vxE '(sqrt|fabs|copysign|floor|ceil|frexp|ldexp|fma)f?|mem(cpy|move|set|cmp)|__(cpu_model|stack_chk_fail)|_GLOBAL_OFFSET_TABLE_' \
        "$TMP/imports"
}

check 'every instruction set gives the recorded hash' gives_the_recorded_hash
check 'the hash covers every public call' hash_covers_every_call
check 'nothing inexact comes from libm' takes_only_exact_functions
