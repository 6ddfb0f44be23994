//! `kennel settings`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kennel_cfg::{MAX_FILE_BYTES, Values};
use kennel_manifest::Manifest;
use kennel_runtime::{Limits, host_manifest, one_line};

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// A bundled guest's id, a guest's file, or "kennel" for Kennel's own settings
    guest: PathBuf,

    /// The settings file, which is only read
    #[arg(value_name = "FILE.cfg")]
    file: PathBuf,
}

pub fn run(args: &Args, home: &Path) -> Result<Vec<String>> {
    let manifest = manifest(&args.guest, home)?;
    let bytes = files::read(&args.file, MAX_FILE_BYTES)?;
    let text = kennel_cfg::decode(&bytes);
    ensure!(
        !bytes.starts_with(b"\0asm"),
        "{} is WebAssembly, not a settings file",
        args.file.display()
    );
    let replaced_file = manifest
        .replaces
        .as_ref()
        .map(|rival| format!("{}.cfg", rival.plugin));
    let (values, warnings) = if replaced_file.is_some_and(|name| args.file.ends_with(name)) {
        let (values, _, warnings) = kennel_cfg::import(&manifest.settings, &text);
        (values, warnings)
    } else {
        let mut values = Values::defaults(&manifest.settings);
        let warnings = values.read(&text);
        (values, warnings)
    };
    for warning in warnings {
        eprintln!(
            "warning: {}",
            one_line(&format!("{}, {warning}", args.file.display()), usize::MAX)
        );
    }
    Ok(values
        .iter()
        .map(|(setting, value)| format!("{}.{} = {value}", setting.section, setting.key))
        .collect())
}

fn manifest(guest: &Path, home: &Path) -> Result<Manifest> {
    if guest.as_os_str() == host_manifest().id.as_str() {
        return Ok(host_manifest().as_ref().clone());
    }
    let wasm = files::read(
        &files::guest(guest, home)?,
        Limits::default().file_size as u64,
    )?;
    Manifest::from_component(&wasm).with_context(|| format!("{} is not a guest", guest.display()))
}
