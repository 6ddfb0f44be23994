//! `./x dist`: what is shipped.

mod archives;
mod notices;
mod packages;
mod publisher;
mod windows;

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
pub use archives::TAR_FLAGS;

use crate::build::Library;
use crate::shell::{self, is_on_path};
use crate::{build, guests};
use notices::Notices;
use publisher::Publisher;
use windows::Windows;

/// Tests, by the start of their names, that this machine cannot run.
pub struct Skipped {
    pub tests: &'static str,
    pub cause: &'static str,
}

pub fn dist(options: &[&str]) -> Result<()> {
    let publisher = Publisher::parse(options)?;
    let tools = match windows::tools() {
        Ok(tools) => tools,
        Err(cause) => bail!("a release cannot be built, since {cause}"),
    };
    build::everything()?;
    guests::examples()?;
    build::optimised()?;
    let windows = Windows::build(&tools, Library::Shipped)?;
    let folder = shell::dist().join("packages");
    assemble(&folder, &publisher, Some(&windows))?;
    for (name, contents) in shell::contents(&shell::dist(), "packages")? {
        println!("{:>6} KB  dist/{name}", contents.len().div_ceil(1024));
    }
    println!(
        "The guests' packages depend on Kennel as the team {} publishes it. --team names another.",
        publisher.team
    );
    Ok(())
}

/// Builds as much of a release as this machine can, into `dist/tests/`.
pub fn for_tests(library: Library) -> Result<Vec<Skipped>> {
    let mut skipped = Vec::new();
    let mut skip = |tests, cause| skipped.push(Skipped { tests, cause });
    if env::var_os("KENNEL_SYSROOT").is_none() {
        skip("release::glibc::", windows::NO_CONDA);
    }
    let windows = match windows::tools() {
        Ok(tools) => Some(Windows::build(&tools, library)?),
        Err(cause) => {
            skip("release::windows::", cause);
            None
        }
    };
    match &windows {
        Some(windows) if is_on_path("wine") => windows.export_for_wine()?,
        Some(_) => skip(
            "release::windows::wine::",
            "Wine is missing (apt install wine wine64)",
        ),
        None => {}
    }
    let folder = shell::dist().join("tests/packages");
    assemble(&folder, &Publisher::parse(&[])?, windows.as_ref())?;
    Ok(skipped)
}

fn assemble(folder: &Path, publisher: &Publisher, windows: Option<&Windows>) -> Result<()> {
    eprintln!("     Packing the release");
    let _ = fs::remove_dir_all(folder);
    let notices = Notices::new()?;
    packages::kennel(folder, publisher, windows, &notices)?;
    packages::guests(folder, publisher, &notices)?;
    archives::linux(folder, &notices)?;
    windows.map_or(Ok(()), |windows| {
        archives::windows(folder, windows, &notices)
    })
}
