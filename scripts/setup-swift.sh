#!/usr/bin/env bash
# Swift 6, and on Linux the WebKitGTK that its tests drive. Debian 12 has no Swift 6, so it gets a Debian 13 chroot.
# shellcheck source=scripts/swift-env.sh
source "$(dirname "$0")/swift-env.sh"

WEBKIT=(pkg-config libwebkit2gtk-4.1-dev xvfb xauth fonts-dejavu-core)
SWIFT=(swiftlang libc6-dev libstdc++-14-dev git)

if have swift; then
  [ "$(uname)" != Linux ] || apt_install "${WEBKIT[@]}" || pkg-config --exists webkit2gtk-4.1 ||
    give_up "WebKitGTK is missing: install ${WEBKIT[*]}."
  exit 0
fi
swift_root_is_ready && exit 0

{ have apt-get && can_be_root; } || give_up "Swift is missing: install Swift 6 and put it on PATH."
if grep -qx VERSION_CODENAME=trixie /etc/os-release; then
  apt_install "${SWIFT[@]}" "${WEBKIT[@]}" || give_up "Swift could not be installed."
  exit 0
fi

as_root unshare --mount true || give_up "Swift's chroot needs mount namespaces: install Swift 6 and put it on PATH."
apt_install mmdebstrap || give_up "mmdebstrap, which builds Swift's chroot, could not be installed."
# shellcheck disable=SC2016 # apt expands $(REPO_URI)
debian_mirror() { apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | sed -n 1p; }
[ -n "$(debian_mirror)" ] || apt_get update || true
mirror=$(debian_mirror)
[ -n "$mirror" ] || give_up "apt knows no Debian mirror: install Swift 6 and put it on PATH."

mkdir -p "$CACHE"
exec 9>"$SWIFT_ROOT.lock"
flock 9
swift_root_is_ready && exit 0

say "installing Swift into $SWIFT_ROOT (a few minutes, once)"
as_root rm -rf --one-file-system "$SWIFT_ROOT"
apt-config dump | grep -Ei '^Acquire::(https?::|Check-)' >"$SWIFT_ROOT.apt.conf" || true
# Its mounts stay in a namespace of their own, so an interrupted run leaves none behind.
as_root env "http_proxy=${http_proxy:-}" "https_proxy=${https_proxy:-}" unshare --mount \
  mmdebstrap --quiet --mode=root --variant=essential --aptopt="$SWIFT_ROOT.apt.conf" \
  --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  --include="${SWIFT[*]} ${WEBKIT[*]}" trixie "$SWIFT_ROOT" "deb $mirror trixie main" ||
  give_up "Swift's chroot could not be built."
as_root touch "$SWIFT_ROOT/.ready"
