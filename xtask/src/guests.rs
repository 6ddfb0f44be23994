//! Compiles and packs guests.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::shell::{
    Edit, cargo, cli, copy, dist, edited, program, read_text, root, step, target, write,
};
use crate::wit::Contract;

/// Test guests: the file to make under `dist/tests/`, its package's folder, and changes to its manifest.
#[rustfmt::skip]
const TEST_GUESTS: &[(&str, &str, &[Edit])] = &[
    ("puppet", "tests/guests/puppet", &[]),
    ("puppet-2", "tests/guests/puppet", &[("version = \"1.0.0\"", "version = \"2.0.0\"")]),
    ("first", "tests/guests/puppet", &[("id = \"puppet\"", "id = \"z-first\"\npriority = 1"), ("commands.puppet", "commands.first")]),
    ("drover", "tests/guests/drover", &[]),
    ("glutton", "tests/guests/glutton", &[]),
    ("gourmand", "tests/guests/glutton", &[("id = \"glutton\"", "id = \"gourmand\""), ("commands.glutton", "commands.gourmand")]),
    ("keeper", "tests/guests/keeper", &[]),
    ("pigeon", "tests/guests/pigeon", &[]),
    ("pigeon-2", "tests/guests/pigeon", &[("1.0.0", "2.0.0")]),
    ("pigeon-greedy", "tests/guests/pigeon", &[("1.0.0", "3.0.0"), ("[\"messages\"]", "[\"messages\", \"teleport\"]")]),
    ("rogue", "tests/guests/rogue", &[]),
    ("steward", "tests/guests/steward", &[]),
    ("steward-2", "tests/guests/steward", &[("1.0.0", "2.0.0")]),
    ("deputy", "tests/guests/steward", &[("id = \"steward\"", "id = \"deputy\"\npriority = -1"), ("commands.steward", "commands.deputy")]),
    ("thick-fur", "tests/guests/thick-fur", &[]),
    ("lodger", "tests/guests/steward", &[("id = \"steward\"", "id = \"lodger\"\ndepends.steward = \"1\""), ("commands.steward", "commands.lodger")]),
    ("hermit", "tests/guests/steward", &[("id = \"steward\"", "id = \"hermit\"\nconflicts = [\"steward\"]"), ("commands.steward", "commands.hermit")]),
];

/// All of a guest's memory is resident, and Rust's usual stack of 1 MB would be most of it.
const SMALL_STACK: &str =
    "target.wasm32-unknown-unknown.rustflags=['-Clink-arg=-zstack-size=131072']";

pub fn bundled_ids() -> Result<Vec<String>> {
    let names = root()
        .read_dir()?
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok());
    let mut ids: Vec<_> = names
        .filter_map(|name| Some(name.strip_prefix("guest-")?.to_owned()))
        .collect();
    ids.sort();
    Ok(ids)
}

/// The examples that are whole guests, and no templates.
pub fn example_ids() -> Result<Vec<String>> {
    let folders = root().join("examples").read_dir()?.flatten();
    let whole = folders.filter(|it| {
        ["Cargo.toml", "guest.toml"]
            .iter()
            .all(|file| it.path().join(file).exists())
    });
    let mut ids = Vec::from_iter(whole.filter_map(|it| it.file_name().into_string().ok()));
    ids.sort();
    Ok(ids)
}

/// Into `dist/tests/`, where their scenarios look for them.
pub fn examples() -> Result<()> {
    example_ids()?.iter().try_for_each(|id| {
        pack(
            &compile(id, &mut wasm_build())?,
            &root().join(format!("examples/{id}/guest.toml")),
            &dist().join(format!("tests/{id}.wasm")),
        )
    })
}

pub fn bundled(ids: &[String]) -> Result<()> {
    for id in ids {
        let (package, guest) = (
            format!("guest-{id}"),
            dist().join(format!("guests/{id}.wasm")),
        );
        pack(
            &compile(&package, wasm_build().args(["--config", SMALL_STACK]))?,
            &root().join(&package).join("guest.toml"),
            &guest,
        )?;
        copy(&guest, &dist().join(format!("Kennel/guests/{id}.wasm")))?;
    }
    Ok(())
}

pub fn for_tests() -> Result<()> {
    for (name, folder, edits) in TEST_GUESTS {
        let folder = root().join(folder);
        let package = folder.file_name().unwrap_or_default().to_string_lossy();
        let manifest = target().join(format!("guests/{name}.toml"));
        write(&manifest, edited(&folder.join("guest.toml"), edits)?)?;
        pack(
            &compile(&package, &mut wasm_build())?,
            &manifest,
            &dist().join(format!("tests/{name}.wasm")),
        )?;
    }
    examples()?;
    in_c()
}

/// Link-time optimisation halves a guest's size, and with that the time that a hot swap takes.
pub fn wasm_build() -> Command {
    cargo(
        "build --quiet --release --target wasm32-unknown-unknown --config profile.release.lto=true \
         --config profile.release.codegen-units=1 --config profile.release.incremental=false",
    )
}

pub fn compile(package: &str, build: &mut Command) -> Result<PathBuf> {
    eprintln!("   Compiling {package} to WebAssembly");
    step(
        build
            .args(["--package", package, "--target-dir"])
            .arg(target()),
    )?;
    Ok(target().join(format!(
        "wasm32-unknown-unknown/release/{}.wasm",
        package.replace('-', "_")
    )))
}

pub fn pack(module: &Path, manifest: &Path, guest: &Path) -> Result<()> {
    std::fs::create_dir_all(guest.parent().unwrap_or(guest))?;
    step(
        program(cli())
            .arg("pack")
            .arg(module)
            .arg("--manifest")
            .arg(manifest)
            .arg("--output")
            .arg(guest),
    )
}

/// Built in a copy, which keeps its bindings out of the checkout, and against the current version of the interface.
fn in_c() -> Result<()> {
    let project = target().join("guests/in-c");
    let version = format!("@{}", Contract::read(&root().join("wit"))?.version()?);
    for file in ["guest.toml", "wit/guest.wit", "src/main.c"] {
        let text = read_text(&root().join("tests/guests/in-c").join(file))?;
        write(&project.join(file), text.replace("@0.1.0", &version))?;
    }
    let mut build = program(cli());
    build.arg("build").current_dir(&project);
    step(build.env("ZIG_GLOBAL_CACHE_DIR", target().join("zig")))?;
    copy(&project.join("in-c.wasm"), &dist().join("tests/in-c.wasm"))
}
