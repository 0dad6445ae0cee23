#!/usr/bin/env bash
. tests/support/tap.sh

example=examples/own-solver/plugin.c

build_plugin() {
    sed "$2" "$example" | cc -x c -O2 -shared -fPIC -I solvers - -lm -o "$TMP/$1"
}

runs_alone_in_every_command() {
    build_plugin "my solver.so" ''
    cd "$TMP" || exit
    local mine=(--plugin "my solver.so" --format csv)
    dragbench solve range "${mine[@]}" --drag 0.01 --speed 200 --angle 45 | grep 3407.369784107
    for command in sweep worst time "choose --max-miss 1e-3" "check --max-miss 1e-3"; do
        # shellcheck disable=SC2086
        dragbench $command "${mine[@]}" --points 500 >out
        [ "$(wc -l <out)" -eq 2 ]
        grep 'mine,' out
    done
}

joins_named_solvers() {
    build_plugin mine.so ''
    dragbench sweep --plugin "$TMP/mine.so" --solver stable --problem range --points 50 \
        --format csv | cut -d, -f1 | xargs | grep -x 'solver stable mine'
}

refused_after() {
    local code=0
    build_plugin bad.so "$1"
    dragbench sweep --plugin "$TMP/bad.so" 2>"$TMP/err" || code=$?
    [ "$code" -eq 2 ]
    grep "$2" "$TMP/err"
}

unserved_problem_is_refused() {
    build_plugin mine.so ''
    dragbench list solvers --plugin "$TMP/mine.so" | grep '^mine  *range  '
    dragbench check --plugin "$TMP/mine.so" --problem speed,range 2>"$TMP/err" && return 1
    grep 'serves .speed' "$TMP/err"
}

name_is_drawn_as_text() {
    build_plugin odd.so 's/"mine"/"5% %s"/'
    printf '%s\n' kind=timing problem=range solver=stable points=16 show=times >"$TMP/s.ini"
    dragbench report "$TMP/s.ini" --plugin "$TMP/odd.so" --out "$TMP/odd"
    grep '>5% %s<' "$TMP"/odd/*.svg
}

is_timed_under_a_cpu_limit() {
    build_plugin mine.so ''
    ulimit -S -t 100
    dragbench time --plugin "$TMP/mine.so" --points 256 --repetitions 41 --format json |
        python3 -c 'import json, sys; assert all(r["min_ns"] > 0.5 for r in json.load(sys.stdin))'
}

peers_are_found_once_installed() {
    mkdir -p "$TMP/prefix/bin" "$TMP/prefix/lib/dragbench"
    cp "$BUILD/dragbench" "$TMP/prefix/bin"
    build_plugin prefix/lib/dragbench/mine.so ''
    "$TMP/prefix/bin/dragbench" solve range --solver mine --drag 0.01 --speed 200 --angle 45 |
        grep 3407.369784107
}

check "the C example runs alone in every command" runs_alone_in_every_command
check "a plug-in joins the solvers that are named" joins_named_solvers
check "another version is refused" refused_after 's/= DRAG_PLUGIN_VERSION/= 99/' 'version 99'
check "a library that is no plug-in is refused" refused_after 's/r drag_plugin/r other/' 'not a plug'
check "an unusable name is refused" refused_after 's/"mine"/"a,b"/' 'no comma'
check "a crash names the plug-in" refused_after 's/(void)tolerance/__builtin_trap()/' 'crashed.*bad.so'
check "an exit is no pass" refused_after 's/(void)tolerance/__builtin_exit(0)/' 'exited.*bad.so'
check "a stack overflow names the plug-in" refused_after \
    's/(void)tolerance/for (;;) *(volatile char *)__builtin_alloca(999) = 0/' 'crashed.*bad.so'
check "a problem that no solver serves is refused" unserved_problem_is_refused
check "a percent sign in a name is drawn as one" name_is_drawn_as_text
check "a limit on CPU time does not stop the clock" is_timed_under_a_cpu_limit
check "peers are found once installed" peers_are_found_once_installed
for peer in "$BUILD"/peers/*.so; do
    [ ! -e "$peer" ] || check "$(basename "$peer") solves game shots" \
        dragbench check --solver "$(basename "$peer" .so)" --max-miss 1e-8 --points 2000
done
