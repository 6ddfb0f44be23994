//! `./x lint`, `./x test` and `./x bench`.

use anyhow::Result;

use crate::build::{self, ALL_PACKAGES};
use crate::shell::{cargo, program, run, target};
use crate::{demo, docs, dotnet, guests};

/// The C# is linted as it is built: its warnings are errors.
pub fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    docs::check_tables()?;
    run(&mut cargo("fmt --check --manifest-path fuzz/Cargo.toml"))?;
    // Linting needs no libFuzzer, and building that would need a C++ compiler.
    let mut fuzz = cargo("clippy --manifest-path fuzz/Cargo.toml -- -D warnings");
    run(fuzz
        .env("CUSTOM_LIBFUZZER_PATH", "./libunused.a")
        .env("CARGO_TARGET_DIR", target()))?;
    run(program("shellcheck").args(["x", ".ci/run"]))?;
    run(&mut cargo(&format!(
        "clippy {ALL_PACKAGES} --all-targets -- -D warnings"
    )))
}

pub fn test(name: Option<&str>) -> Result<()> {
    build_all()?;
    run(cargo(&format!("test {ALL_PACKAGES} --no-fail-fast --")).args(name))
}

pub fn quick() -> Result<()> {
    build::native()?;
    guests::for_tests()?;
    run(&mut cargo(&format!(
        "test {ALL_PACKAGES} --lib --test runtime --quiet"
    )))
}

pub fn bench() -> Result<()> {
    build_all()?;
    run(&mut cargo(&format!("test {ALL_PACKAGES} --bench costs")))
}

fn build_all() -> Result<()> {
    build::everything()?;
    guests::for_tests()?;
    demo::build_changed_guest()?;
    dotnet::build(dotnet::TESTS)
}
