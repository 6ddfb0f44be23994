//! Each released version of the contract: its WIT, and guests built against it, with scenarios that play them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::{copy, dist, edited, files, read, root, write};
use crate::wit::{Contract, compatibility};
use crate::{build, guests};

/// Among the scenarios, which makes those in it tests.
const FOLDER: &str = "tests/scenarios/frozen";

/// Fails if `wit/` would break a guest of a frozen version.
pub fn check() -> Result<()> {
    let current = Contract::read(&root().join("wit"))?;
    let versions = root().join(FOLDER).read_dir();
    let versions = versions.with_context(|| format!("{FOLDER} cannot be read"))?;
    for version in versions.flatten().filter(|it| it.path().is_dir()) {
        let frozen = Contract::read(&version.path().join("wit"))?;
        let breaks = compatibility::breaks(&frozen, &current)?;
        ensure!(
            breaks.is_empty(),
            "wit/ would break guests that are built against {}:\n  {}\nAdd a function or an interface instead.",
            frozen.version()?,
            breaks.join("\n  ")
        );
    }
    Ok(())
}

/// `./x freeze`
pub fn freeze() -> Result<()> {
    let contract = Contract::read(&root().join("wit"))?;
    let folder = root().join(FOLDER).join(contract.version()?.to_string());
    ensure!(
        !folder.exists(),
        "{} exists. Raise the version in wit/, or remove that folder if its version was never released",
        folder.display()
    );
    build::native()?;
    guests::for_tests()?;
    let built = [roll_call()?, dist().join("tests/in-c.wasm")];
    let contents = built
        .iter()
        .map(|guest| read(guest))
        .collect::<Result<Vec<_>>>()?;
    let unused = compatibility::unused(&contract, &contents)?;
    ensure!(
        unused.is_empty(),
        "tests/guests/roll-call must first use {}",
        unused.join(", ")
    );
    contents
        .iter()
        .try_for_each(|guest| check_anonymous(guest))?;

    let scenario = root().join("tests/guests/roll-call/roll-call.toml");
    let (wit, in_c) = (
        files(&root().join("wit"), "wit")?,
        root().join("tests/scenarios/host/guest-in-c.toml"),
    );
    let name = |file: &Path| PathBuf::from(file.file_name().unwrap_or_default());
    wit.iter()
        .try_for_each(|file| copy(file, &folder.join("wit").join(name(file))))?;
    built
        .iter()
        .chain([&scenario])
        .try_for_each(|file| copy(file, &folder.join(name(file))))?;
    write(
        &folder.join("in-c.toml"),
        edited(&in_c, &[("../../../dist/tests/", "")])?,
    )?;
    eprintln!(
        "Frozen in {}. Run ./x test frozen, and commit it.",
        folder.display()
    );
    Ok(())
}

fn roll_call() -> Result<PathBuf> {
    // Panic messages would name the folders that the dependencies were unpacked in.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home
        .unwrap_or_default()
        .join("registry/src")
        .read_dir()?;
    let flags: Vec<_> = registries
        .flatten()
        .map(|registry| format!("--remap-path-prefix={}=crates", registry.path().display()))
        .collect();
    let mut build = guests::wasm_build();
    let module = guests::compile(
        "roll-call",
        build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
    )?;
    let guest = dist().join("tests/roll-call.wasm");
    guests::pack(
        &module,
        &root().join("tests/guests/roll-call/guest.toml"),
        &guest,
    )?;
    Ok(guest)
}

fn check_anonymous(guest: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(guest);
    for folder in [root()].into_iter().chain(env::home_dir()) {
        let folder = folder.join("").display().to_string();
        ensure!(
            !text.contains(&folder),
            "a guest has the path {folder} in it"
        );
    }
    Ok(())
}
