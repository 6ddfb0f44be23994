//! Places, programs and files.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use kennel_package::zip::File;

/// The checkout. Read when run, not when compiled, since clones may share a target directory.
pub fn root() -> PathBuf {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs xtask"));
    package.parent().expect("xtask is in the checkout").into()
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn cli() -> PathBuf {
    dist().join(format!("kennel{}", env::consts::EXE_SUFFIX))
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where `./x` was typed.
pub fn caller_dir() -> PathBuf {
    env::var_os("KENNEL_CALLER_DIR")
        .unwrap_or(".".into())
        .into()
}

pub fn is_on_path(name: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(name).is_file())
}

/// A program that runs in the checkout.
pub fn program(name: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(name);
    command.current_dir(root());
    // What Cargo tells xtask about its own package would make build scripts that watch these run again.
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_about_xtask)) {
        command.env_remove(name);
    }
    command
}

fn is_about_xtask(variable: &str) -> bool {
    variable.starts_with("CARGO_PKG_") || variable.starts_with("CARGO_MANIFEST_")
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = program("cargo");
    cargo.args(arguments.split_whitespace());
    cargo
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let status = command
        .status()
        .with_context(|| format!("{name} cannot be started"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("{name} cannot be started"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a build step, whose output must stay off the standard output of `./x kennel`.
pub fn step(command: &mut Command) -> Result<()> {
    run(command.stdout(io::stderr()))
}

/// Leaves a file that already has these contents alone, so that nothing is rebuilt for it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|present| present == contents.as_ref()) {
        return Ok(());
    }
    // Removed first: a running game or arena may have it mapped.
    let _ = fs::remove_file(path);
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, contents))
    };
    write().with_context(|| format!("{} cannot be written", path.display()))
}

pub fn write_all(files: &[(PathBuf, String)]) -> Result<()> {
    files.iter().try_for_each(|(path, text)| write(path, text))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("{} cannot be read", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, read(from)?)?;
    Ok(fs::set_permissions(to, from.metadata()?.permissions())?)
}

/// Every file below a folder with this ending, in order.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = all_files(folder)?;
    found.retain(|path| path.extension().is_some_and(|ending| ending == extension));
    Ok(found)
}

/// Every file below `base/folder`, with its path from `base`.
pub fn contents(base: &Path, folder: &str) -> Result<Vec<File>> {
    let file = |path: PathBuf| {
        Ok((
            path.strip_prefix(base)?.to_string_lossy().into(),
            read(&path)?,
        ))
    };
    all_files(&base.join(folder))?
        .into_iter()
        .map(file)
        .collect()
}

/// Makes `folder` hold these files and no others. `program` is the one among them that can be run.
pub fn fill(folder: &Path, files: &[File], program: &str) -> Result<()> {
    let _ = fs::remove_dir_all(folder);
    for (path, contents) in files {
        write(&folder.join(path), contents)?;
    }
    Ok(fs::set_permissions(
        folder.join(program),
        fs::Permissions::from_mode(0o755),
    )?)
}

fn all_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder
        .read_dir()
        .with_context(|| format!("{} cannot be read", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(all_files(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// Some text, and what takes its place.
pub type Edit = (&'static str, &'static str);

/// A file's text with each of these replaced once. It is an error if one is not there.
pub fn edited(path: &Path, edits: &[Edit]) -> Result<String> {
    edits.iter().try_fold(read_text(path)?, |text, (old, new)| {
        ensure!(
            text.contains(old),
            "{} no longer has `{old}`",
            path.display()
        );
        Ok(text.replacen(old, new, 1))
    })
}
