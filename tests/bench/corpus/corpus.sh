# shellcheck shell=bash
# Runs corpus.txt: every fault must be caught and told truly, and no harmless change flagged.
. tests/support/tap.sh

# Threads that wait for each other on a busy machine only slow it further.
export OMP_WAIT_POLICY=passive

corpus=$PWD/tests/bench/corpus
mistakes='It (takes|answers|ignores|reads|uses|rounds|computes|gives|swaps)|right in some calls'

# build NAME plugin|program [the words' variable]
build() {
    local compiler=("${CC:-cc}" -O2 -ffp-contract=off) link=()
    case $1 in
    clang) compiler=(clang-22 -O1) ;;
    contracted) compiler=("${CC:-cc}" -O3 -march=native -ffp-contract=fast) ;;
    fast-math) compiler=("${CC:-cc}" -O3 -march=native -fassociative-math -freciprocal-math
        -fno-signed-zeros -fno-trapping-math) ;;
    esac
    [ "$2" = plugin ] && link=(-shared -fPIC)
    [ -e "$TMP/$1.$2" ] || "${compiler[@]}" -std=gnu23 -I. -DWORDS="\"${3:-SOLVER}\"" "${link[@]}" \
        "$corpus"/{methods,faults,"as_$2"}.c -lm -o "$TMP/$1.$2"
}

# Sets `before` and `after` to the options that give the two solvers.
prepare() {
    local built=usual option=--plugin
    [[ $SOLVER =~ built=([a-z-]+) ]] && built=${BASH_REMATCH[1]}
    [ "$form" = program ] && option=--command
    build before "$form" BEFORE
    build "$built" "$form"
    before=("$option" "$TMP/before.$form")
    after=("$option" "$TMP/$built.$form")
}

by_check() {
    local baseline=$TMP/${BEFORE// /_}.$seed.$form.ini
    [ -e "$baseline" ] ||
        dragbench check "${before[@]}" "${shots[@]}" --baseline "$baseline" --update >/dev/null
    dragbench check "${after[@]}" --baseline "$baseline"
}

by_compare() {
    dragbench compare "${before[@]}" "${after[@]}" "${shots[@]}"
}

# judge check|compare EXIT-CODE [PATTERN]
judge() {
    local code=0 shots=(--problem range --points "$points" --seed "$seed")
    prepare
    "by_$1" >"$TMP/said" || code=$?
    cat "$TMP/said"
    [ "$code" -eq "$2" ]
    [ "$2" -eq 0 ] && return
    grep -Eq -- "$3" "$TMP/said"
    # A mistake is named only where it is the planted one.
    if grep -E "$mistakes" "$TMP/said" | grep -Ev -- "$3"; then false; fi
}

# run_corpus check|compare plugin|program SEED POINTS [quick]
run_corpus() {
    local form=$2 seed=$3 points=$4 code=1 line old change pattern
    while read -r line; do
        [ "$line" = '[harmless]' ] && code=0
        [[ $line == [a-z*]* && ($line == \** || -z $5) && $line =~ ${ONLY_LINES:-.} ]] || continue
        IFS='|' read -r old change pattern <<<"${line#\*}"
        [[ $form == program && $change =~ from-17th|tail|first-lane ]] && continue
        read -r old <<<"$old"
        read -r change <<<"$change"
        export BEFORE=$old SOLVER="$change $old seed=$seed ${5:+share=0.01}"
        check "$1, $form, seed $seed: $change in $old" judge "$1" "$code" "${pattern# }" </dev/null
    done <"$corpus/corpus.txt"
}
