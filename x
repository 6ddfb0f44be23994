#!/bin/sh
# Finds or creates a toolchain, then hands over to `cargo xtask`. Try ./x demo or ./x test.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
toolchain=${KENNEL_TOOLCHAIN:-$root/.toolchain}
case $toolchain in /*) ;; *) toolchain=$PWD/$toolchain ;; esac
# What only guests in JavaScript, Python and Go need, and their linters.
languages=$toolchain/kennel-languages
# What only builds for other machines need, and the Windows build's output.
release=$toolchain/kennel-release

have() { command -v "$1" >/dev/null 2>&1; }

# Prints what the command needs and PATH lacks, one thing a line.
missing() {
    minor=$(rustc --version 2>/dev/null | cut -d. -f2)
    { have cargo && [ "${minor:-0}" -ge 95 ]; } || echo "Rust 1.95 or later: rustup update stable"
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ] ||
        echo "Rust's wasm target: rustup target add wasm32-unknown-unknown"
    { have mono && have csc; } || echo "Mono 6.12 with its C# compiler, csc: mono-complete, from the Mono project"
    have zig || echo "zig 0.15, which compiles the interpreter for guests in Lua"
    case $1 in test* | lint* | bench* | freeze*) ;; *) return ;; esac
    { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || echo "Rust's linters: rustup component add clippy rustfmt"
    have mono-boehm || echo "mono-boehm, which has Unity's collector: mono-runtime-boehm, from the Mono project"
    have shellcheck || echo "shellcheck"
}

missing_interpreters() {
    case $1 in
    "test --quick") return ;;
    "kennel build" | "kennel dev") [ -e src/main.js ] || [ -e src/app.py ] || [ -e src/main.go ] || return 0 ;;
    test* | lint* | bench*) ;;
    *) return ;;
    esac
    major=$(node -p 'parseInt(process.versions.node)' 2>/dev/null || echo 0)
    { have npm && [ "$major" -ge 20 ]; } || echo "Node.js 20 or later, with npm"
    python3 -c 'import pip, sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null || echo "Python 3.9 or later, with pip"
    have go || echo "Go 1.25 or later"
    case $1 in kennel*) return ;; esac
    for linter in lua-language-server ruff mypy; do have $linter || echo $linter; done
}

# Makes the folder $1 an environment as the file $2 describes, unless it is one. $3 lists what else would do.
provide() {
    cmp -s "$2" "$1/environment.yml" && return
    for manager in micromamba mamba conda; do
        have $manager || continue
        echo "Creating a toolchain in $1 with $manager" >&2
        # Only what an earlier try left, never a folder that KENNEL_TOOLCHAIN names by mistake.
        [ ! -d "$1/conda-meta" ] || rm -rf "$1"
        rm -rf "$1/kennel-languages" "$1/kennel-release"
        rmdir "$1" 2>/dev/null || true
        $manager env create --yes --quiet --prefix "$1" --file "$2" >&2
        cp "$2" "$1/environment.yml"
        return
    done
    printf 'Kennel needs either micromamba, mamba or conda, or else:\n%s\n' "$(echo "$3" | sed 's/^/  - /')" >&2
    exit 1
}

# For ./x install to see what the installed tool will find.
export KENNEL_CALLER_PATH="$PATH"
task="${1:-} ${2:-}"
lacking=$(missing "$task")
if [ -n "$lacking" ]; then
    provide "$toolchain" "$root/environment.yml" "$lacking"
    PATH=$toolchain/bin:$PATH
    if ! have cc; then
        export CC=x86_64-conda-linux-gnu-gcc CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=x86_64-conda-linux-gnu-gcc
    fi
fi
lacking=$(missing_interpreters "$task")
if [ -n "$lacking" ]; then
    provide "$languages/interpreters" "$root/examples/environment.yml" "$lacking"
    PATH=$languages/interpreters/bin:$PATH
fi
case $task in
dist* | "test " | "test --shipped" | "test release"*)
    if have micromamba || have mamba || have conda; then provide "$release/tools" "$root/release/environment.yml" ""; fi
    ;;
esac
# Every build then uses it, so that the tests run what is linked as a release is.
if cmp -s "$root/release/environment.yml" "$release/tools/environment.yml"; then
    export KENNEL_RELEASE="$release" KENNEL_SYSROOT="$release/tools/x86_64-conda-linux-gnu/sysroot"
fi
# Where `kennel build` installs the componentize tools, and ./x test what checks JavaScript.
export KENNEL_TOOLS="${KENNEL_TOOLS:-$languages/tools}"

# `./x kennel` runs in the caller's directory.
export KENNEL_CALLER_DIR="$PWD"
cd "$root"
[ -d "${CARGO_TARGET_DIR:-target}" ] || echo "The first build compiles wasmtime, and takes about ten minutes." >&2
# Cargo then refuses to start if Cargo.lock is out of date, so no later step can use other versions than it names.
case $task in dist* | install* | freeze*) KENNEL_LOCKED=1 ;; esac
exec cargo ${KENNEL_LOCKED:+--locked} xtask "$@"
