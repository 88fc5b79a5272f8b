#!/usr/bin/env bash
# Installs missing packages, builds build/bin/judge if needed, and runs it with these arguments.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=judge/setup.sh
source "$root/judge/setup.sh"

program=$root/build/bin/judge
# Written before a build and renamed after it, so an edit made meanwhile is newer than it.
stamp=$root/build/.built

is_current() {
  [[ -x $program && -f $stamp ]] &&
    [[ -z $(find "$root/judge" "$root/CMakeLists.txt" -newer "$stamp" -print -quit) ]]
}

if ! is_current; then
  # C and C++ work without the other languages, whose absence judge reports when it matters.
  install_packages build languages || [[ -z $(missing_packages build) ]] || exit 3
  mkdir -p "$root/build" && started=$(mktemp "$stamp.XXXXXX") || exit 3
  build_target build judge || { rm "$started" && say "the build failed" && exit 3; }
  mv "$started" "$stamp"
fi
exec "$program" "$@"
