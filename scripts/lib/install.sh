# Sourced by the tests of each install route, which run in a scratch directory outside the checkout.
# shellcheck shell=bash
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages php-cli php-dev g++ make git
export MAKEFLAGS=-j$jobs
make_work_directory
cd "$work" || exit

# Usage: clone_into DIRECTORY
# Clones, by a git URL, what a commit of the work tree would hold.
clone_into() {
    copy_checkout "$work/origin"
    quietly git -C "$work/origin" init
    quietly git -C "$work/origin" add --all
    quietly git -C "$work/origin" -c user.name=test -c user.email=test@example.org commit --message Test
    quietly git clone "file://$work/origin" "$1"
    rm -rf "$work/origin"
}

# Usage: try_installed PHP [OPTION...]
try_installed() {
    local output
    cp "$root/tests/install/user.inc" "$work/user.php"
    output=$("$1" -n "${@:2}" "$work/user.php" 2>&1) || true
    [ "$output" = ok ] || fail "The installed extension does not work: $output"
    echo "The installed extension works."
}
