#!/usr/bin/env bash
# require.sh compiler COMMAND... | node: stops, in one line, unless that tool is new enough.
set -uo pipefail

refuse() {
    echo "dragbench needs $1, and \`$2\` is ${3:-not there}." >&2
    exit 2
}

case $1 in
compiler)
    shift
    read -r clang gcc < <(echo __clang_major__ __GNUC__ | "$@" -E -P -x c - 2>/dev/null)
    if [[ $clang == [0-9]* ]]; then
        [ "$clang" -ge 22 ] || refuse 'GCC 16 or clang 22 (set CC and CXX)' "$*" "clang $clang"
    else
        [ "${gcc:-0}" -ge 16 ] || refuse 'GCC 16 or clang 22 (set CC and CXX)' "$*" "${gcc:+GCC $gcc}"
    fi
    ;;
node)
    version=$(node -p 'parseInt(process.versions.node)' 2>/dev/null)
    [ "${version:-0}" -ge 26 ] || refuse 'Node.js 26' node "${version:+version $version}"
    ;;
esac
