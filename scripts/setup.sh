#!/usr/bin/env bash
# Installs what the named groups of scripts/packages.txt lack. NO_INSTALL=1 only prints the command.
set -euo pipefail

has() {
    case $1 in
    *'|'*) has "${1%%|*}" || has "${1#*|}" ;;
    *.h | *.hpp) echo "#if !__has_include(<$1>)
#error
#endif" | c++ -x c++ -E - ;;
    *.pc) pkg-config --exists "${1%.pc}" ;;
    *.sty) kpsewhich "$1" ;;
    font:*) fc-list | grep "${1#font:}" ;;
    deb:*) ! command -v dpkg-query || dpkg-query -W -f '${Status}' "${1#deb:}" | grep 'ok installed' ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

packages=()
needs=()
while read -r group package probe; do
    if [[ " $* " == *" $group "* ]] && ! has "$probe"; then
        packages+=("$package")
        needs+=("${probe#*:}")
    fi
done < <(grep -v '^#' "$(dirname "$0")/packages.txt")
[ ${#packages[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Missing: ${needs[*]}" >&2
    echo "Install them and run this again. Debian calls the packages: ${packages[*]}" >&2
    exit 2
fi

apt=(apt-get)
[ "$(id -u)" -eq 0 ] || apt=(sudo apt-get)
echo "${apt[*]} update && ${apt[*]} install -y --no-install-recommends ${packages[*]}"
if [ "${NO_INSTALL:-0}" != 0 ]; then
    echo "NO_INSTALL is set: run the command above, then this one again." >&2
    exit 2
fi
"${apt[@]}" update
DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends "${packages[@]}"
