# shellcheck shell=bash
# Shared by the set-up scripts. Each of them is safe to run again, and quick when it has nothing to do.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/axbridge
PYTHON=${PYTHON:-python3}
APT_WAIT_SECONDS=600

say() { echo "setup: $*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# For a part that only some tests need: they skip without it, except in CI.
give_up() {
  [ "${CI:-}" != true ] || die "$@"
  say "$* The tests that need it will be skipped."
  exit 0
}

can_be_root() { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }

# apt's own lock timeout covers dpkg's lock only, so the locks on its lists and archives are awaited here.
apt_get() {
  local output deadline=$((SECONDS + APT_WAIT_SECONDS))
  until output=$(as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y -o DPkg::Lock::Timeout=$APT_WAIT_SECONDS "$@" 2>&1); do
    if [[ $output != *"Could not get lock"* ]] || ((SECONDS > deadline)); then
      echo "$output" >&2
      return 1
    fi
    sleep 3
  done
}

# Installs those of the given Debian packages that are missing. Fails where it can't, for the caller to explain.
apt_install() {
  have apt-get || return 1
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  can_be_root || return 1
  say "installing ${missing[*]}"
  # One unreachable source fails the update, yet the others may hold all that is needed.
  apt_get update || true
  apt_get install --no-install-recommends "${missing[@]}"
}

make_venv() {
  "$1/bin/python" -m pip --version >/dev/null 2>&1 && return
  have "$PYTHON" || apt_install python3 || die "Python is missing: install Python 3.10 or later."
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
    die "$PYTHON is too old: install Python 3.10 or later, and name it in PYTHON."
  "$PYTHON" -c 'import ensurepip' 2>/dev/null || apt_install python3-venv ||
    die "Python's venv module is missing: run 'sudo apt-get install python3-venv'."
  "$PYTHON" -m venv "$1"
}

pip_install() {
  local venv=$1
  shift
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
}

# Installs one conda-forge package, without its dependencies, into a new folder. Fails where it can't.
conda_install() {
  local conda
  for conda in micromamba mamba conda; do
    have $conda || continue
    say "installing $2 with $conda"
    $conda create --quiet --yes --no-deps --prefix "$1" --override-channels --channel conda-forge "$2" >/dev/null && return
  done
  return 1
}
