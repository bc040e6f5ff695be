#!/usr/bin/env bash
# Makes .venv, with an editable install of the project and the extras named in the first argument.
source "$(dirname "$0")/lib.sh"

say "installing axbridge[$1] into .venv"
make_venv "$ROOT/.venv"
pip_install "$ROOT/.venv" --editable "${ROOT}[$1]"
