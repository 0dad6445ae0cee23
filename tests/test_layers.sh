#!/usr/bin/env bash
# A folder includes only those before it, as docs/architecture.md lists them.
. tests/support/tap.sh

# in_order FOLDER...: prints each include that points at a later folder, and fails if there is one.
in_order() {
    local later=("$@") folder other
    for folder in "$@"; do
        later=("${later[@]:1}")
        [ -d "$folder" ] || return 1
        for other in "${later[@]}"; do
            grep -rn "#include \"$other/" "$folder" || true
        done
    done | diff /dev/null -
}

# The same for the folders of libdrag, which name each other by relative paths.
library_in_order() {
    local later=("$@") folder other
    for folder in "$@"; do
        later=("${later[@]:1}")
        for other in "${later[@]}"; do
            grep -rn "#include \"../$other/" "solvers/$folder" || true
        done
    done | diff /dev/null -
}

bench_has_no_other_code() {
    printf '%s\n' "$@" | sort | diff - <(find bench -name '*.[ch]' | cut -d/ -f1,2 | sort -u)
}

options_stop_at_the_door() {
    ! grep -rn --exclude-dir=requests '#include "bench/requests/option.h"' bench
}

bench=(bench/{io,problems,sampling,solvers,scoring,requests,commands,cli,peers})
check "the library, the reference and the bench are in order" in_order solvers reference bench
check "the folders of libdrag are in order" library_in_order math model stable fit methods api
check "reports know no solver" in_order reports solvers reference bench
check "the folders of the reference are in order" in_order reference/{ball,model,estimate,roots,problems,driver,simulator}
check "the folders of the bench are in order" in_order "${bench[@]}"
check "the bench has no code outside them" bench_has_no_other_code "${bench[@]}"
check "only requests know the options" options_stop_at_the_door
