# Sourced by every script: strict mode, where things are, and how to ask for a package.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${GCIGNORE_CACHE:-$HOME/.cache/gcignore}
jobs=${GCIGNORE_JOBS:-$(getconf _NPROCESSORS_ONLN)}

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$output"$'\n'"Failed: $*"
}

# LeakSanitizer can crash on its own guess at where a loaded module's thread-local variables lie.
configure_leak_checks() {
    export LSAN_OPTIONS=intercept_tls_get_addr=0:print_suppressions=0:suppressions=$root/tests/support/cycles_at_exit.supp
}

# Sets $work to a directory that goes when the script ends.
make_work_directory() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# Copies the work tree, without history, CMake builds and libraries, into a directory.
copy_checkout() {
    mkdir -p "$1"
    tar -cf - -C "$root" --exclude=.git --exclude='cmake-build*' --exclude=vendor . | tar -xf - -C "$1"
}

# Usage: project_files PATHSPEC...
# Lists the project's files, committed or not, relative to the root.
project_files() {
    git -C "$root" ls-files --cached --others --exclude-standard -- "$@"
}

# Usage: write_batches PATHSPEC...
# Writes into $work a file for each folder that includes the folder's sources, so that a compiler reads the
# headers once for all of them. Clang's analyser follows included sources only from a file with such a name.
write_batches() {
    local file folder
    for file in $(project_files "$@"); do
        folder=$(dirname "$file")
        echo "#include \"$root/$file\"  // NOLINT(bugprone-suspicious-include)" >>"$work/UnifiedSource-${folder##*/}.cpp"
    done
}

# Usage: exclusively NAME COMMAND...
# Runs a command or function while no other script runs one under that name. .ci/run runs checks side by side.
exclusively() {
    mkdir -p "$cache"
    (
        flock 9
        "${@:2}" 9>&-
    ) 9>"$cache/$1.lock"
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || command=(sudo "${command[@]}")
    exclusively apt "${command[@]}" "$@"
}

# An apt-get that keeps its lists and downloads in $work, and takes no package for installed.
private_apt_get() {
    mkdir -p "$work"/{lists,archives}/partial
    quietly apt-get -o "Dir::State::Lists=$work/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$work" \
        -o Dir::Etc::SourceParts=- -o "Dir::Etc::SourceList=$work/sources.list" "$@"
}

# Usage: write_private_sources deb|deb-src RELEASE...
# Points private_apt_get at releases of Debian, on the mirror that the machine uses.
write_private_sources() {
    local own mirror release
    own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" "Release: $own" | sed -n 1p)
    for release in "${@:2}"; do
        echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
    done >"$work/sources.list"
}

# One source that is down must not stop an install from the others.
refresh_packages() {
    apt_get update >&2 || true
}

# On Debian, installs those of the packages that are missing. Elsewhere need_commands names what is.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>&1) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    refresh_packages
    quietly apt_get install -y --no-install-recommends "${missing[@]}"
}

# Usage: unpack_package PACKAGE FOLDER
# Unpacks a Debian package in that folder of the cache. To install it would switch on an extension or a service.
unpack_package() {
    [ ! -e "$cache/$2/.complete" ] || return 0
    refresh_packages
    mkdir -p "$cache/$2"
    (cd "$cache/$2" && apt-get -qq download "$1" 2>/dev/null && dpkg-deb --extract ./*.deb . && rm ./*.deb && touch .complete)
}

need_commands() {
    local name missing=()
    for name in "$@"; do
        command -v "$name" >/dev/null || missing+=("$name")
    done
    ((${#missing[@]} == 0)) || fail "Please install: ${missing[*]}"
}

# Usage: conda_environment NAME PACKAGE...
conda_environment() {
    local prefix=$cache/$1
    shift
    [ -e "$prefix/.complete" ] && return
    command -v micromamba >/dev/null || fail "micromamba is missing: it installs $* from conda-forge."
    rm -rf "$prefix"
    quietly micromamba create -y -p "$prefix" -c conda-forge --override-channels "$@"
    touch "$prefix/.complete"
}

# Usage: composer_tool VENDOR/NAME VERSION
# Prints the path of the package's program, after installing the package in the cache if need be.
composer_tool() {
    local prefix=$cache/${1#*/}-$2
    if [ ! -e "$prefix/vendor/bin/${1#*/}" ]; then
        need_packages composer
        mkdir -p "$prefix"
        echo "{\"require\": {\"$1\": \"$2\"}}" >"$prefix/composer.json"
        quietly composer update --no-interaction --no-audit --working-dir="$prefix"
    fi
    echo "$prefix/vendor/bin/${1#*/}"
}
