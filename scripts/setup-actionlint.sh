#!/usr/bin/env bash
# Leaves actionlint, or a link to the installed one, in the cache.
source "$(dirname "$0")/lib.sh"

VERSION=1.7.12
LINK=$CACHE/actionlint/bin/actionlint

[ ! -x "$LINK" ] || exit 0
rm -rf "$CACHE/actionlint"
if have actionlint; then
  mkdir -p "$(dirname "$LINK")"
  ln -s "$(command -v actionlint)" "$LINK"
  exit 0
fi
for conda in micromamba mamba conda; do
  have $conda || continue
  say "installing actionlint $VERSION with $conda"
  $conda create --quiet --yes --prefix "$CACHE/actionlint" --override-channels --channel conda-forge \
    "actionlint=$VERSION" >/dev/null && exit 0
done
give_up "actionlint is missing: 'brew install actionlint', or 'conda install -c conda-forge actionlint'."
