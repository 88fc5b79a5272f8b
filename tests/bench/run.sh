#!/usr/bin/env bash
# Runs the benchmarks named, or all of them, each beside its baseline. Use an idle machine.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
# shellcheck source=judge/setup.sh
source "$root/judge/setup.sh"

install_packages build languages tests
build_target build benchmarks -DJUDGE_TESTS=ON
exec "$root/build/bin/benchmarks" "$@"
