//! `kennel pack`

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kennel_manifest::Manifest;

use crate::{check, files};

/// Debug information can make a module many times the size of its guest.
const MAX_MODULE_BYTES: u64 = 512 * 1024 * 1024;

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

pub struct Packed {
    pub manifest: Arc<Manifest>,
    pub path: PathBuf,
    bytes: usize,
}

pub fn run(args: &Args, home: &Path) -> Result<Vec<String>> {
    let is_wasm = args
        .output
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("wasm"));
    ensure!(
        is_wasm,
        "{} cannot be the output: a guest's name ends in .wasm",
        args.output.display()
    );
    let packed = pack(&args.module, &args.manifest, &args.output, home)?;
    Ok(vec![packed.to_string()])
}

/// The output appears whole, and only if it would load: it may be a running game's.
pub fn pack(module: &Path, manifest: &Path, output: &Path, home: &Path) -> Result<Packed> {
    let (_, text) = files::manifest(manifest)?;
    let guest = kennel_pack::pack(&files::read(module, MAX_MODULE_BYTES)?, &text)
        .with_context(|| format!("{} cannot be packed", module.display()))?;

    let unwritable = || format!("{} cannot be written", output.display());
    let mut file = files::draft_of(output).with_context(unwritable)?;
    file.write_all(&guest).with_context(unwritable)?;
    let checked = check::load(file.path(), home).with_context(|| {
        format!(
            "{} with {} would not load",
            module.display(),
            manifest.display()
        )
    })?;
    file.persist(output).with_context(unwritable)?;
    Ok(Packed {
        manifest: checked,
        path: output.into(),
        bytes: guest.len(),
    })
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Packed {} {} into {} ({} KB).",
            self.manifest.id,
            self.manifest.version,
            self.path.display(),
            self.bytes.div_ceil(1024)
        )
    }
}
