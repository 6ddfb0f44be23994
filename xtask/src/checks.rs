//! `./x lint`, `./x test` and `./x bench`.

use std::io::{self, Write};
use std::thread;

use anyhow::{Result, ensure};

use crate::build::{self, ALL_PACKAGES, Library};
use crate::release::Skipped;
use crate::shell::{cargo, is_on_path, program, read_text, run, target};
use crate::{docs, dotnet, frozen, generate, guests, languages, layers, linters, release};

/// The C# is linted as it is built: its warnings are errors.
pub fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    for (path, text) in [generate::files()?, docs::pages()?].concat() {
        let is_current = read_text(&path)? == text;
        ensure!(
            is_current,
            "{} is out of date: run ./x generate",
            path.display()
        );
    }
    frozen::check()?;
    layers::check()?;
    run(program("rustfmt").args(["--check", "--edition=2024", "examples/rust/src/lib.rs"]))?;
    run(&mut cargo("fmt --check --manifest-path fuzz/Cargo.toml"))?;
    // Linting needs no libFuzzer, and building that would need a C++ compiler.
    let mut fuzz = cargo("clippy --manifest-path fuzz/Cargo.toml -- -D warnings");
    run(fuzz
        .env("CUSTOM_LIBFUZZER_PATH", "./libunused.a")
        .env("CARGO_TARGET_DIR", target()))?;
    linters::check()?;
    run(&mut cargo(&format!(
        "clippy {ALL_PACKAGES} --all-targets --test languages --test release -- -D warnings"
    )))
}

pub fn test(name: Option<&str>, library: Library) -> Result<()> {
    build_all()?;
    if library == Library::Shipped {
        build::optimised()?;
    }
    linters::node_packages()?;
    let tests = |selection: &str| {
        let mut tests = cargo(&format!("test {ALL_PACKAGES} {selection} --"));
        tests.args(name);
        tests
    };
    // These need the Windows build, which is too slow to wait for before any one test.
    let of_release = name.is_none_or(|name| name.starts_with("release"));
    let (mut slow, mut skipped) = (tests("--test languages"), Vec::new());
    if of_release {
        skipped = release::for_tests(library)?;
        slow = tests("--no-fail-fast --test languages --test release");
        slow.args(skipped.iter().flat_map(|skip| ["--skip", skip.tests]));
    }
    // The slow builds fill the time that the other tests spend waiting. What they print is kept for the end.
    thread::scope(|scope| {
        let slow = scope.spawn(move || slow.output());
        let mut others = tests("--no-fail-fast");
        if !is_on_path("chromium") {
            let (tests, cause) = (
                "replay::in_chromium",
                "Chromium is missing (apt install chromium)",
            );
            others.args(["--skip", tests]);
            skipped.push(Skipped { tests, cause });
        }
        let others = run(&mut others);
        eprintln!("     Waiting for the tests of the languages and the release");
        let slow = slow.join().expect("it does not panic")?;
        io::stderr().write_all(&slow.stderr)?;
        io::stdout().write_all(&slow.stdout)?;
        for Skipped { tests, cause } in skipped {
            eprintln!("Skipped the tests {tests}*, since {cause}.");
        }
        ensure!(
            slow.status.success(),
            "a test of the languages or the release failed"
        );
        others
    })
}

pub fn quick() -> Result<()> {
    build::native()?;
    languages::export()?;
    guests::for_tests()?;
    run(&mut cargo(&format!(
        "test {ALL_PACKAGES} --lib --test runtime --quiet"
    )))
}

pub fn bench(name: &str) -> Result<()> {
    build_all()?;
    run(&mut cargo(&format!("test {ALL_PACKAGES} --bench {name}")))
}

fn build_all() -> Result<()> {
    build::everything()?;
    guests::for_tests()?;
    dotnet::build(dotnet::TESTS)
}
