#!/usr/bin/env bash
# unity-package.sh DIST OUT: the Unity package with the native libraries that are in DIST.
set -euo pipefail

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R solvers/bindings/unity "$stage/package"
mkdir "$stage/package/Plugins"

# Unity ignores a file of a package that has no .meta beside it.
start_meta() {
    printf 'fileFormatVersion: 2\nguid: %s\n' "$(echo "org.dragbench.libdrag/$1" | md5sum | cut -c1-32)"
}

platform() {
    printf '  - first:\n      %s\n    second:\n      enabled: %s\n      settings: {%s}\n' "$@"
}

# add_plugin FILE EDITOR_OS PLATFORM...
add_plugin() {
    local file=$1 editor=$2
    shift 2
    cp "$dist/$file" "$stage/package/Plugins/"
    {
        start_meta "Plugins/$file"
        printf 'PluginImporter:\n  serializedVersion: 2\n  platformData:\n'
        platform 'Any:' 0 ''
        [ -z "$editor" ] || platform 'Editor: Editor' 1 "CPU: x86_64, DefaultValueInitialized: true, OS: $editor"
        for name in "$@"; do platform "$name" 1 "${editor:+CPU: x86_64}"; done
    } >"$stage/package/Plugins/$file.meta"
}

dist=$1
{ start_meta Plugins && echo 'folderAsset: yes'; } >"$stage/package/Plugins.meta"
add_plugin drag.dll Windows 'Standalone: Win64'
[ "$(uname -m)" != x86_64 ] || add_plugin libdrag.so Linux 'Standalone: Linux64'
for source in drag.c drag.h; do add_plugin $source '' 'iPhone: iOS' 'WebGL: WebGL'; done
cp LICENSE "$stage/package/LICENSE.md"
start_meta LICENSE.md >"$stage/package/LICENSE.md.meta"
tar -czf "$2" --sort=name --owner=0 --group=0 -C "$stage" package
