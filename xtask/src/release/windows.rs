//! Cross-builds for Windows, with MinGW.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kennel_package::zip::File;

use crate::build::Library;
use crate::shell::{cargo, copy, dist, is_on_path, program, read, step};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
pub const NO_CONDA: &str =
    "the old glibc and Rust's sources come from conda-forge (install micromamba, mamba or conda)";
const COMPILER: &str = "x86_64-w64-mingw32-gcc";

/// Large crates that the game never runs, and that each test run may have to compile again.
const LESS_OPTIMISED: [(&str, u8); 3] = [
    ("kennel-scenario", 1),
    ("kennel-cli", 0),
    ("kennel-bench", 0),
];

/// The folders of a finished build.
pub struct Windows {
    programs: PathBuf,
    library: PathBuf,
}

/// The part of the toolchain that `./x` made for releases, or what is missing.
pub fn tools() -> Result<PathBuf, &'static str> {
    let tools = env::var_os("KENNEL_RELEASE").ok_or(NO_CONDA)?;
    match is_on_path(COMPILER) {
        true => Ok(tools.into()),
        false => Err("MinGW is missing (apt install gcc-mingw-w64-x86-64-win32)"),
    }
}

impl Windows {
    pub fn build(release: &Path, library: Library) -> Result<Self> {
        let target = release.join("target");
        if !target.exists() {
            eprintln!(
                "The first build for Windows compiles wasmtime, and takes about ten minutes."
            );
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(
            [release.join("tools/bin")]
                .into_iter()
                .chain(env::split_paths(&path)),
        )?;
        let cargo_home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cargo")))
            .context("there is no home folder")?;
        // Panic messages would name this machine's folders.
        let flags = format!(
            "--remap-path-prefix={}=cargo\x1f--remap-path-prefix={}=build",
            cargo_home.display(),
            release.display()
        );
        let build = |profile: &str, packages: &str| {
            // By checksum, since a fresh clone's files are all newer than what was built from the same text.
            let mut build = cargo(&format!(
                "build --profile {profile} --target {TARGET} -Zbuild-std -Zchecksum-freshness \
                 --config profile.release.strip=true --package kennel-host {packages}"
            ));
            for (name, level) in LESS_OPTIMISED {
                build.arg(format!(
                    "--config=profile.release.package.{name}.opt-level={level}"
                ));
            }
            build.arg("--target-dir").arg(&target).env("PATH", &path);
            step(
                build
                    .env("RUSTC_BOOTSTRAP", "1")
                    .env("CARGO_ENCODED_RUSTFLAGS", &flags),
            )
            .map(|()| target.join(TARGET).join(profile))
        };
        let programs = build("release", "--package kennel-cli --package abi-driver")?;
        let library = match library {
            Library::Quick => programs.clone(),
            Library::Shipped => build("shipped", "")?,
        };
        Ok(Self { programs, library })
    }

    pub fn library(&self) -> Result<File> {
        file(&self.library, "kennel_host.dll")
    }

    pub fn cli(&self) -> Result<File> {
        file(&self.programs, "kennel.exe")
    }

    /// What the tests under Wine need, besides what is shipped.
    pub fn export_for_wine(&self) -> Result<()> {
        let folder = dist().join("tests/wine");
        copy(
            &self.programs.join("abi-driver.exe"),
            &folder.join("abi-driver.exe"),
        )?;
        step(
            program(COMPILER)
                .args([
                    "-shared",
                    "-Wall",
                    "-Werror",
                    "tests/release/bcryptprimitives.c",
                    "-o",
                ])
                .arg(folder.join("bcryptprimitives.dll")),
        )
    }
}

fn file(folder: &Path, name: &str) -> Result<File> {
    Ok((name.into(), read(&folder.join(name))?))
}
