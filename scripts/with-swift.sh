#!/usr/bin/env bash
# Runs a command in the toolchain of setup-swift.sh, from the current folder: scripts/with-swift.sh swift build
# shellcheck source=scripts/swift-env.sh
source "$(dirname "$0")/swift-env.sh"

[ $# -gt 0 ] || die "usage: with-swift.sh COMMAND [ARGUMENT...]"
have swift && exec "$@"
swift_root_is_ready || give_up "Swift is missing: run scripts/setup-swift.sh."

# The chroot sees the repository and /tmp at their usual paths, and the command runs as the caller.
# shellcheck disable=SC2016 # the inner shell expands these
as_root unshare --mount bash -ec '
  chroot=$1 repository=$2 user=$3
  shift 3
  for path in /dev /proc /sys /tmp "$repository"; do
    mkdir -p "$chroot$path"
    mount --rbind "$path" "$chroot$path"
  done
  mount --bind /etc/passwd "$chroot/etc/passwd"
  install -d -o "${user%:*}" "$chroot/home/swift"
  exec chroot --userspec="$user" "$chroot" "$@"
' with-swift "$SWIFT_ROOT" "$ROOT" "$(id -u):$(id -g)" \
  env -i -C "$PWD" HOME=/home/swift PATH=/usr/bin LANG=C.UTF-8 "CI=${CI:-}" "$@"
