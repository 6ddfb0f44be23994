//! Kennel's build steps. `./x` finds a toolchain, then runs these.

mod build;
mod checks;
mod demo;
mod docs;
mod dotnet;
mod frozen;
mod generate;
mod guests;
mod install;
mod languages;
mod layers;
mod linters;
mod release;
mod sdk;
mod shell;
mod wit;

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;
use build::Library;

const USAGE: &str = "\
./x demo             build, and run the headline scenario with and without guests
./x test [NAME]      lint, build and run every test; or only the tests whose names contain NAME
./x test --quick     only the tests that need no arena
./x test --shipped   every test, with the slowly optimised library that ./x dist ships
./x test release     only the tests of what is shipped: packages, archives, old glibc, Windows
./x lint             each language's linter, import cycles, layers, all that is generated, and breaking changes
./x generate         write the code that follows from wit/, and then the docs
./x docs             write the reference, and each guest's table of settings
./x bench            time what misbehaving guests, hot swaps and sweeps cost
./x bench languages  time the same guest in each language
./x soak             random swaps, faults, joins and hazards, on each of ten seeds
./x build [ID]       build everything, or one guest, into dist/; `examples` adds those
./x install [DIR]    build, and install the command line tool under DIR, by default ~/.local
./x dist [OPTIONS]   build packages and archives into dist/packages; takes --team TEAM and --website URL
./x freeze           keep this version of wit/, with built guests and new projects, as tests for later hosts
./x kennel ARGS...   run the built command line tool";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let words: Vec<&str> = arguments
        .iter()
        .map(|word| word.to_str().unwrap_or_default())
        .collect();
    let done = match words[..] {
        ["kennel", ..] => return kennel(&arguments[1..]).unwrap_or_else(fail),
        ["build"] => build::everything(),
        ["build", "examples"] => build::everything().and_then(|()| guests::examples()),
        ["build", id] => build::one_guest(id),
        ["demo"] => build::everything().and_then(|()| demo::run()),
        ["dist", ..] => release::dist(&words[1..]),
        ["install"] => install::run(None),
        ["install", folder] if !folder.starts_with('-') => {
            install::run(Some(arguments[1].as_ref()))
        }
        // The docs need a build that knows the new capabilities, since a guest's manifest may name one.
        ["generate"] => generate::files()
            .and_then(|code| shell::write_all(&code))
            .and_then(|()| shell::run(&mut shell::cargo("xtask docs"))),
        ["docs"] => docs::pages().and_then(|pages| shell::write_all(&pages)),
        ["freeze"] => frozen::freeze(),
        ["lint"] => checks::lint(),
        ["bench"] => checks::bench("costs"),
        ["bench", "languages"] => checks::bench("language-costs"),
        ["soak"] => checks::bench("soak"),
        ["test"] => checks::lint().and_then(|()| checks::test(None, Library::Quick)),
        ["test", "--shipped"] => checks::test(None, Library::Shipped),
        ["test", "--quick"] => checks::quick(),
        ["test", name] if !name.starts_with('-') => checks::test(Some(name), Library::Quick),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    done.map_or_else(fail, |()| ExitCode::SUCCESS)
}

fn fail(error: anyhow::Error) -> ExitCode {
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn kennel(arguments: &[std::ffi::OsString]) -> Result<ExitCode> {
    if !build::is_complete() {
        build::everything()?;
    }
    let mut kennel = Command::new(shell::cli());
    kennel.args(arguments).current_dir(shell::caller_dir());
    Ok(ExitCode::from(
        kennel.status()?.code().map_or(1, |code| code as u8),
    ))
}
