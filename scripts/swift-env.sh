# shellcheck shell=bash
# Where the Swift toolchain lives, for setup-swift.sh and with-swift.sh.
# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

SWIFT_ROOT=$CACHE/swift-trixie
swift_root_is_ready() { [ -e "$SWIFT_ROOT/.ready" ]; }
