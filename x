#!/bin/sh
# Finds or creates a toolchain, then hands over to `cargo xtask`. Try ./x demo or ./x test.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
toolchain=${KENNEL_TOOLCHAIN:-$root/.toolchain}

have() { command -v "$1" >/dev/null 2>&1; }

# Prints what the command needs and PATH lacks, one thing a line.
missing() {
    minor=$(rustc --version 2>/dev/null | cut -d. -f2)
    { have cargo && [ "${minor:-0}" -ge 95 ]; } || echo "Rust 1.95 or later: rustup update stable"
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ] ||
        echo "Rust's wasm target: rustup target add wasm32-unknown-unknown"
    { have mono && have csc; } || echo "Mono 6.12 with its C# compiler, csc: mono-complete, from the Mono project"
    case $1 in test | lint | bench) ;; *) return ;; esac
    { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || echo "Rust's linters: rustup component add clippy rustfmt"
    have zig || echo "zig 0.15, which compiles the C guest"
    have shellcheck || echo "shellcheck"
}

create_toolchain() {
    for manager in micromamba mamba conda; do
        have $manager || continue
        echo "Creating a toolchain in $toolchain with $manager" >&2
        # Only what an earlier try left, never a folder that KENNEL_TOOLCHAIN names by mistake.
        [ ! -d "$toolchain/conda-meta" ] || rm -rf "$toolchain"
        $manager env create --yes --quiet --prefix "$toolchain" --file "$root/environment.yml" >&2
        cp "$root/environment.yml" "$toolchain/environment.yml"
        return
    done
    printf 'Kennel needs either micromamba, mamba or conda, or else:\n%s\n' "$(echo "$1" | sed 's/^/  - /')" >&2
    exit 1
}

lacking=$(missing "${1:-}")
if [ -n "$lacking" ]; then
    cmp -s "$root/environment.yml" "$toolchain/environment.yml" || create_toolchain "$lacking"
    PATH=$toolchain/bin:$PATH
    if ! have cc; then
        export CC=x86_64-conda-linux-gnu-gcc CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=x86_64-conda-linux-gnu-gcc
    fi
fi

# `./x kennel` runs in the caller's directory.
export KENNEL_CALLER_DIR="$PWD"
cd "$root"
[ -d "${CARGO_TARGET_DIR:-target}" ] || echo "The first build compiles wasmtime, and takes about ten minutes." >&2
exec cargo xtask "$@"
