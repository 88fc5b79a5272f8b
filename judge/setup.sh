# shellcheck shell=bash
# Sourced by judge.sh, tests/run.sh and .ci/run, which set $root. It talks on stderr only.

# Each line: what needs it, the Debian package, and optionally a command that stands in for it.
package_list() {
  cat <<'LIST'
build g++
build cmake cmake
build ninja-build ninja
build libarchive-dev
build libboost-dev
build libboost-filesystem-dev
build libcli11-dev
build libcsv-dev
build libfmt-dev
build libgettextpo-dev
build libhiredis-dev
build libjs-codemirror
build libjs-katex
build libhowardhinnant-date-dev
build libmd4c-dev
build libmd4c-html0-dev
build libmicrohttpd-dev
build libpugixml-dev
build libre2-dev
build libseccomp-dev
build libsodium-dev
build libsqlite3-dev
build libsqlitecpp-dev
build libssl-dev
build libyaml-cpp-dev
build nlohmann-json3-dev
build tzdata
languages binutils-gold ld.gold
languages make make
languages python3 /usr/bin/python3
languages default-jdk-headless /usr/bin/javac
languages fp-compiler /usr/bin/fpc
tests catch2
tests junit5
tests python3-pytest
tests libgmock-dev
tests libgtest-dev
tests librapidcheck-dev
tests dpkg-dev dpkg-shlibdeps
tests file file
tests groff-base groff
tests npm npm
tests poppler-utils pdftotext
tests redis-tools redis-server
browser chromium
proxy curl curl
proxy nginx /usr/sbin/nginx
proxy openssl openssl
lint clang-format clang-format
lint clang-tidy clang-tidy
lint git git
lint mypy /usr/bin/mypy
lint node-typescript tsc
lint shellcheck shellcheck
LIST
}

say() { printf 'judge: %s\n' "$*" >&2; }

# Prints those packages of the given kinds that this machine lacks.
missing_packages() {
  local kind package stand_in installed wanted=()
  while read -r kind package stand_in; do
    [[ " $* " == *" $kind "* ]] || continue
    [[ -n $stand_in ]] && command -v "$stand_in" >/dev/null && continue
    wanted+=("$package")
  done < <(package_list)
  ((${#wanted[@]})) || return 0
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || echo "$package"
  done
}

# Installs what is missing of the given kinds. Where it cannot, it says what to install, and fails.
install_packages() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    say "this is not Debian or Ubuntu; make sure of the equivalents of: ${missing[*]}"
    return 0
  fi
  ((EUID == 0)) || as_root=(sudo)
  say "installing ${missing[*]}"
  # One unreachable source fails the update, but need not fail the install.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null && return 0
  say "cannot install packages; as root, run: apt-get install ${missing[*]}"
  return 1
}

# For the tests of the pages, which are skipped without it. Ubuntu has Chromium only as a snap, and
# its package of that name installs no browser where snapd does not run, as in a container.
install_browser() {
  local as_root=()
  command -v google-chrome chromium >/dev/null && return 0
  if ! grep -qsi ubuntu /etc/os-release; then
    install_packages browser
    return
  fi
  ((EUID == 0)) || as_root=(sudo)
  say "installing the chromium snap"
  "${as_root[@]}" snap install chromium >&2 </dev/null ||
    say "cannot install it; the browser tests need chromium or google-chrome on PATH"
}

# The accessibility checker for the tests of the pages. Debian has no package of it.
install_axe() {
  [[ -f ${root:?}/build/npm/node_modules/axe-core/axe.min.js ]] && return 0
  say "installing axe-core into build/npm"
  npm install --prefix "$root/build/npm" --ignore-scripts --no-audit --no-fund --silent \
    axe-core@4.14.1 >&2 </dev/null || say "cannot install it; the accessibility test needs it"
}

# build_target FOLDER TARGET [CMAKE_OPTION...] is silent when there is nothing to do.
build_target() (
  local folder=${root:?}/$1 target=$2 log
  local build=(cmake --build "$folder" --target "$target" --parallel "$(nproc)")
  shift 2
  exec >&2 </dev/null
  mkdir -p "$folder" && exec 9>"$folder/.lock" && flock 9 || exit 1
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    say "building; the first time takes a few minutes"
    set -- -G Ninja "$@"
  fi
  if (($#)) || [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
    log=$(cmake -S "$root" -B "$folder" "$@" 2>&1) || { echo "$log" && exit 1; }
    "${build[@]}"
  else
    log=$("${build[@]}" 2>&1) || { echo "$log" && exit 1; }
  fi
)
