//! The `kennel` command.

mod admin;
mod check;
mod doctor;
mod files;
mod pack;
mod settings;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

/// Builds, checks and tries out guests for Kennel, the WebAssembly mod runtime for Valheim.
#[derive(Parser)]
#[command(name = "kennel", version)]
enum Command {
    /// Play a scenario in the arena, a stand-in for the game, and judge it
    Run(kennel_scenario::RunArgs),
    /// Say what a guest is and may do, or why it would not load
    Check(check::Args),
    /// Make a guest of a WebAssembly module or component and its manifest
    Pack(pack::Args),
    /// Print each of a guest's settings as a file would make it take effect
    Settings(settings::Args),
    /// Check all that the loader uses against a game's own assemblies
    Doctor(doctor::Args),
    /// Give a running server a console command, through files in its folder
    Admin(admin::Args),
}

fn main() -> ExitCode {
    let run = |command, home: PathBuf| match command {
        Command::Run(args) => Ok(kennel_scenario::run(&args, &home)),
        Command::Doctor(args) => Ok(doctor::run(&args, &home)),
        Command::Admin(args) => Ok(admin::run(&args)),
        Command::Check(args) => check::run(&args, &home).map(print),
        Command::Pack(args) => pack::run(&args).map(print),
        Command::Settings(args) => settings::run(&args, &home).map(print),
    };
    let command = Command::parse();
    home()
        .and_then(|home| run(command, home))
        .unwrap_or_else(|error| {
            complain(&error);
            ExitCode::FAILURE
        })
}

fn complain(error: &anyhow::Error) {
    eprintln!(
        "error: {}",
        kennel_runtime::one_line(&format!("{error:#}"), usize::MAX)
    );
}

/// The folder that holds this program, the arena, the plugin and the bundled guests.
fn home() -> Result<PathBuf> {
    let program = std::env::current_exe().context("this program cannot find its own folder")?;
    Ok(program.parent().unwrap_or(Path::new(".")).into())
}

/// A reader that stops early, as `head` does, is no failure.
fn print(lines: Vec<String>) -> ExitCode {
    let _ = lines.iter().try_for_each(|line| {
        writeln!(
            io::stdout(),
            "{}",
            kennel_runtime::one_line(line, usize::MAX)
        )
    });
    ExitCode::SUCCESS
}
