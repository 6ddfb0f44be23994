//! `kennel pack`

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use kennel_manifest::{MAX_MANIFEST_BYTES, Manifest};
use kennel_runtime::Limits;

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// A core module or a component, from any compiler
    #[arg(value_name = "MODULE.wasm")]
    module: PathBuf,

    /// The guest's manifest
    #[arg(long, value_name = "guest.toml")]
    manifest: PathBuf,

    /// Where to write the guest
    #[arg(short, long, value_name = "GUEST.wasm")]
    output: PathBuf,
}

/// The output appears whole, and only if it would load: it may be a running game's.
pub fn run(args: &Args) -> Result<Vec<String>> {
    let is_wasm = args
        .output
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("wasm"));
    ensure!(
        is_wasm,
        "{} cannot be the output: a guest's name ends in .wasm",
        args.output.display()
    );
    let text = kennel_cfg::decode(&files::read(&args.manifest, MAX_MANIFEST_BYTES as u64)?);
    let manifest =
        Manifest::parse(&text).map_err(|error| anyhow!("{}, {error}", args.manifest.display()))?;
    let module = files::read(&args.module, Limits::default().file_size as u64)?;
    let guest = kennel_pack::pack(&module, &text)
        .with_context(|| format!("{} cannot be packed", args.module.display()))?;

    let unwritable = || format!("{} cannot be written", args.output.display());
    let folder = args
        .output
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new()
        .make_in(folder, |path| File::create_new(path))
        .with_context(unwritable)?;
    file.write_all(&guest).with_context(unwritable)?;
    kennel_runtime::check(file.path()).with_context(|| {
        format!(
            "{} with {} would not load",
            args.module.display(),
            args.manifest.display()
        )
    })?;
    file.persist(&args.output).with_context(unwritable)?;
    Ok(vec![format!(
        "Packed {} {} into {} ({} KB).",
        manifest.id,
        manifest.version,
        args.output.display(),
        guest.len().div_ceil(1024)
    )])
}
