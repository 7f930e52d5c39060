# shellcheck shell=bash
# What the scripts in ci/ share: where things are, and a build that is quiet unless it fails.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=${POOLCHECK_BUILD_DIR:-$root/build}
jobs=${POOLCHECK_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
cmake_options=()

# shellcheck source=ci/lib/packages.sh
source "$root/ci/lib/packages.sh"

# On a terminal, shows Ninja's count of steps on one line.
show_progress() {
    local line
    while IFS= read -r line; do
        if [[ -t 2 && $line =~ ^\[[0-9]+/[0-9]+\] ]]; then
            printf '\r\033[Kbuilding %s' "${BASH_REMATCH[0]}" >&2
        fi
    done
    [[ ! -t 2 ]] || printf '\r\033[K' >&2
}

configure_and_build() {
    if [[ ! -f $build/build.ninja ]]; then
        cmake -S "$root" -B "$build" -G Ninja "${cmake_options[@]}" || return
    fi
    cmake --build "$build" --parallel "$jobs" --target "$@"
}

# build_targets TARGET... returns 3, the status for a fault of the harness, if the build fails.
build_targets() (
    set -o pipefail
    [[ -f $build/build.ninja ]] || echo "Building poolcheck in $build. The first build takes a few minutes." >&2
    mkdir -p "$build"
    # Two builds in one folder would corrupt it.
    exec 9>"$build/.lock"
    ! has_command flock || flock 9
    if ! configure_and_build "$@" 2>&1 9>&- | tee "$build/build.log" | show_progress; then
        grep -Ev '^\[[0-9]+/[0-9]+\]' "$build/build.log" >&2
        echo "The build failed. Its output is in $build/build.log." >&2
        return 3
    fi
)
