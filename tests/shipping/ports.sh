#!/usr/bin/env bash
# libdrag through CMake's packages, and as a Windows DLL. Each check builds it again, so
# `make test-ports` runs these apart from the rest.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

export WINEPREFIX=$TMP/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' CMAKE_BUILD_PARALLEL_LEVEL=2

# A project that gets drag::drag by the CMake lines given, and then runs the example.
turret_builds_after() {
    local game
    game=$(mktemp -d -p "$TMP")
    cat >"$game/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 4.4)
project(game C)
$1
add_executable(turret "$PWD/examples/aiming/turret.c")
target_link_libraries(turret PRIVATE drag::drag)
END
    cmake -S "$game" -B "$game/build" -DCMAKE_PREFIX_PATH="$TMP/prefix"
    cmake --build "$game/build"
    "$game/build/turret" | grep 'to hit'
}

is_found_once_installed() {
    cmake -S solvers -B "$TMP/library" -DBUILD_SHARED_LIBS=ON
    cmake --build "$TMP/library"
    cmake --install "$TMP/library" --prefix "$TMP/prefix"
    rm -r "$TMP/library"
    turret_builds_after 'find_package(drag 0.2 REQUIRED)'
}

is_fetched_from_git() {
    git init -q -b main "$TMP/origin"
    cp -R solvers "$TMP/origin"
    git -C "$TMP/origin" add .
    git -C "$TMP/origin" -c user.name=test -c user.email=test@example.org commit -qm test
    turret_builds_after "include(FetchContent)
FetchContent_Declare(drag GIT_REPOSITORY file://$TMP/origin GIT_TAG main SOURCE_SUBDIR solvers)
FetchContent_MakeAvailable(drag)"
}

exports_of() {
    llvm-readobj-22 --coff-exports "$1" | sed -n 's/^ *Name: //p' | sort
}

# The DLL in that folder exports the public calls alone, and gives this machine's hash.
dll_has_the_same_bits() {
    nm -D --defined-only -j "$BUILD"/lib/libdrag.so.0.2 | grep -vx drag_solvers | sort >"$TMP/public"
    exports_of "$1/drag.dll" | grep -vx drag_solvers | diff "$TMP/public" -
    cp "$1/drag.dll" "$TMP"
    x86_64-w64-mingw32-gcc -std=c11 -O1 -Isolvers tests/solvers/fingerprint.c "$TMP/drag.dll" -o "$TMP/hash.exe"
    { "$BUILD/fingerprint" && wine "$TMP/hash.exe" && echo ran; } | cut -d' ' -f1 | uniq >"$TMP/hashes"
    [ "$(sed 1d "$TMP/hashes")" = ran ]
}

cmake_cross_builds_a_dll() {
    cmake -S solvers -B "$TMP/windows" -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    cmake --build "$TMP/windows"
    dll_has_the_same_bits "$TMP/windows"
}

# Unlike MinGW, this target exports nothing by itself. The names need no C library.
msvc_target_exports() {
    clang-22 --target=x86_64-pc-windows-msvc -ffreestanding -DDRAG_BUILD_DLL -c solvers/api/names.c -o "$TMP/names.obj"
    llvm-readobj-22 --coff-directives "$TMP/names.obj" | grep -F /EXPORT:drag_status_name
}

package_holds_the_libraries() {
    tar -tzf "$BUILD"/dist/org.dragbench.libdrag-*.tgz >"$TMP/listed"
    for file in package.json Runtime/Bodies.cs Plugins/drag.{dll,c,h}; do
        grep -x "package/$file" "$TMP/listed"
        grep -x "package/$file.meta" "$TMP/listed"
    done
}

check 'find_package finds an installed libdrag' is_found_once_installed
check 'FetchContent takes it from a git URL' is_fetched_from_git
check "CMake's DLL exports its calls and has the same bits under Wine" cmake_cross_builds_a_dll
check "so does the Unity package's" dll_has_the_same_bits "$BUILD/dist"
check 'an MSVC target exports them too' msvc_target_exports
check 'the Unity package holds the native libraries' package_holds_the_libraries
wineserver -k 2>/dev/null || true
