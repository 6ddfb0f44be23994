//! `./x build`: fills `dist/`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};

use anyhow::{Result, ensure};
use kennel_package::zip::File;

use crate::shell::{cargo, cli, contents, copy, dist, read, step, target};
use crate::{demo, dotnet, guests, languages, sdk};

/// Every build and test names all packages, so that features unify the same way and wasmtime is compiled once.
pub const ALL_PACKAGES: &str = "--release --workspace";

/// How the native library is built. All else is always built in Cargo's profile `release`.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Quick,
    Shipped,
}

/// What an installed command line tool has beside it, of all that is in `dist/`.
const SHIPPED: [&str; 8] = [
    "Kennel",
    "arena",
    "bench",
    "demo",
    "doctor",
    "guests",
    "languages",
    "sdk",
];

/// Each with its path under `dist/`.
pub fn shipped_files() -> Result<Vec<File>> {
    let mut files = vec![(format!("kennel{EXE_SUFFIX}"), read(&cli())?)];
    for folder in SHIPPED {
        files.extend(contents(&dist(), folder)?);
    }
    files.retain(|(path, _)| !path.contains("/cache/"));
    Ok(files)
}

/// Whether `everything` has run. It does the C# last.
pub fn is_complete() -> bool {
    cli().exists() && dist().join("Kennel/Kennel.dll").exists()
}

pub fn everything() -> Result<()> {
    native()?;
    sdk::export()?;
    languages::export()?;
    guests::bundled(&guests::bundled_ids()?)?;
    demo::export()?;
    dotnet::build(dotnet::PRODUCT)?;
    eprintln!("Built into dist/. To play, copy dist/Kennel into BepInEx/plugins.");
    Ok(())
}

pub fn one_guest(id: &str) -> Result<()> {
    let ids = guests::bundled_ids()?;
    ensure!(
        ids.iter().any(|known| known == id),
        "there is no guest \"{id}\"; there are: {}",
        ids.join(", ")
    );
    native()?;
    guests::bundled(&[id.into()])
}

pub fn native() -> Result<()> {
    step(&mut cargo(&format!("build {ALL_PACKAGES}")))?;
    export_libraries("release")?;
    let built = target().join("release");
    copy(&built.join(format!("kennel{EXE_SUFFIX}")), &cli())
}

/// Replaces the libraries in `dist/` with those that are shipped, until the next build. The benchmarks' baseline is
/// among them, so that it has the same advantage.
pub fn optimised() -> Result<()> {
    eprintln!("Optimising the library as a whole takes five minutes, and ten the first time.");
    step(&mut cargo(
        "build --profile shipped --package kennel-host --package kennel-bare",
    ))?;
    export_libraries("shipped")
}

fn export_libraries(profile: &str) -> Result<()> {
    for (name, folder) in [("kennel_host", "Kennel"), ("kennel_bare", "bench")] {
        let library = format!("{DLL_PREFIX}{name}{DLL_SUFFIX}");
        let built = target().join(profile).join(&library);
        copy(&built, &dist().join(folder).join(library))?;
    }
    Ok(())
}
