//! Finding, installing and running other people's programs.

use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::progress;

/// A program on the PATH, with whatever ending the system gives it: npm is `npm.cmd` on Windows.
pub fn find(name: &str) -> Option<PathBuf> {
    which::which(name).ok()
}

/// What a command prints, if it succeeds.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.trim().into())
}

/// Runs a step of a build. All that it prints goes to standard error.
pub fn run(doing: &str, command: &mut Command) -> Result<()> {
    let status = progress::step(doing, || {
        command.stdin(Stdio::null()).stdout(io::stderr()).status()
    });
    let status =
        status.with_context(|| format!("{} cannot be started", command.get_program().display()))?;
    ensure!(status.success(), "{doing} failed ({status})");
    Ok(())
}

/// The folder of a tool that all of a user's projects share. If it is not there yet, `install` fills one.
pub fn installed(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let shelf = absolute(
        shelf().context("there is no cache folder to install tools in: set KENNEL_TOOLS")?,
    )?;
    let folder = shelf.join(name);
    if folder.is_dir() {
        return Ok(folder);
    }
    let unwritable = || format!("{} cannot be written", folder.display());
    // Under another name, so that an install that is cut short is never taken for a whole one.
    let draft = fs::create_dir_all(&shelf)
        .and_then(|()| tempfile::tempdir_in(&shelf))
        .with_context(unwritable)?;
    let _leftover = kennel_scenario::Leftover::at(draft.path());
    install(draft.path())?;
    match fs::rename(draft.path(), &folder) {
        // Another build may have been quicker.
        Err(error) if !folder.is_dir() => Err(error).with_context(unwritable),
        _ => Ok(folder),
    }
}

fn shelf() -> Option<PathBuf> {
    let chosen = env::var_os("KENNEL_TOOLS").filter(|it| !it.is_empty());
    let default = || Some(kennel_scenario::user_cache()?.join("tools"));
    chosen.map(PathBuf::from).or_else(default)
}
