#!/usr/bin/env bash
# The files of `make dist` as a game uses them, and the examples in the docs.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

dist=$BUILD/dist
strict=(-Wall -Wextra -Wconversion -Wdouble-promotion -Werror -I"$dist")
expected='fire at (37.797, 7.285, 18.332) m/s to hit after 0.910 s'

compiles() {
    "$@" "${strict[@]}" -fsyntax-only "$dist/drag.c"
}

# The game is built with fast math, and the header's own file with the flags given.
aims() {
    "$@" "${strict[@]}" -fPIC -c "$dist/drag.c" -o "$TMP/drag.o"
    cc -I"$dist" -ffast-math examples/aiming/turret.c "$TMP/drag.o" -lm -o "$TMP/turret"
    [ "$("$TMP/turret")" = "$expected" ]
}

names_the_remedy() {
    if "${@:2}" -c "$dist/drag.c" -o "$TMP/refused.o" 2>"$TMP/error"; then return 1; fi
    grep -e "$1" "$TMP/error"
}

# Every C block with a main() is built and run, and must print the text block that follows it.
docs_run() {
    local pages
    mapfile -t pages < <(find . docs -maxdepth 1 -name '*.md')
    awk -v to="$TMP/doc" '/^```c$/ { file = to (++n) ".c"; code = 1; next }
        /^```text$/ && code { file = to n ".out"; next }
        /^```/ { code = code && file ~ /\.c$/; file = ""; next }
        file { print > file } FNR == 1 { code = 0 }' "${pages[@]}"
    local programs
    mapfile -t programs < <(grep -l 'int main' "$TMP"/doc*.c)
    [ ${#programs[@]} -gt 1 ]
    for program in "${programs[@]}"; do
        cc -std=c11 -Wall -Werror -I"$dist" -Isolvers "$program" "$TMP/drag.o" -lm -o "$TMP/example"
        "$TMP/example" >"$TMP/printed"
        [ ! -f "${program%.c}.out" ] || diff "${program%.c}.out" "$TMP/printed"
    done
}

check 'clang C11 has no warnings' compiles clang-22 -std=c11
check 'gcc C++17 has no warnings' compiles g++ -std=c++17 -x c++
check 'MinGW C11 has no warnings' compiles x86_64-w64-mingw32-gcc -std=c11
check 'MinGW C++17 has no warnings' compiles x86_64-w64-mingw32-g++ -std=c++17 -x c++
if [ "$(uname -m)" = x86_64 ]; then
    check 'AVX2 flags bring no warnings' compiles g++ -std=c++17 -x c++ -march=x86-64-v3
    check 'AVX-512 flags bring no warnings' compiles clang++-22 -std=c++17 -x c++ -march=x86-64-v4
    check 'x87 stops gcc' names_the_remedy -mfpmath=sse gcc -mfpmath=387
    check 'unsafe math stops clang' names_the_remedy -fno-fast-math clang-22 -funsafe-math-optimizations
fi
check 'fast math stops gcc' names_the_remedy -fno-fast-math gcc -ffast-math
check 'fast math stops clang' names_the_remedy -fno-fast-math clang-22 -Ofast
check 'a part of it stops clang' names_the_remedy -fno-fast-math clang-22 -O1 -fno-honor-nans
check 'clang C++17 aims' aims clang++-22 -std=c++17 -x c++
check 'gcc C11 aims' aims gcc -std=c11 -O2
check 'the examples in the docs print what they show' docs_run
