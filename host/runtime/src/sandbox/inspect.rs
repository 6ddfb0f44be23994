//! All that is checked before any time is spent on compiling.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use kennel_manifest::Manifest;
use wasmparser::{Parser, Payload};

use crate::base::config::Limits;
use crate::base::files::read_within;

/// A file that looks like a guest.
pub(crate) struct Candidate {
    pub wasm: Vec<u8>,
    pub manifest: Manifest,
    /// The SHA-256 of the file, in hex.
    pub hash: String,
}

impl Candidate {
    pub fn read(path: &Path, limits: &Limits) -> Result<Self> {
        let wasm = read_within(path, limits.file_size as u64).context("the file cannot be read")?.ok_or_else(|| {
            anyhow!(
                "the file is larger than {} MB. If it really is a guest, raise File Size MB in config/kennel.cfg",
                limits.file_size >> 20
            )
        })?;
        Self::of(wasm, limits)
    }

    pub fn of(wasm: Vec<u8>, limits: &Limits) -> Result<Self> {
        let manifest = Manifest::from_component(&wasm)?;
        check_functions(&wasm, limits)?;
        Ok(Self {
            hash: kennel_wire::hash_of(&wasm),
            wasm,
            manifest,
        })
    }
}

fn check_functions(wasm: &[u8], limits: &Limits) -> Result<()> {
    let mut count = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload
            .map_err(|error| anyhow!("the file is damaged ({error}). Download or copy it again"))?;
        if let Payload::CodeSectionEntry(body) = payload {
            count += 1;
            let size = body.as_bytes().len();
            ensure!(
                size <= limits.function_size,
                "it has a function of {} KB, which could take very long to compile. \
                 If you trust it, raise Function Size KB, now {}, in config/kennel.cfg",
                size.div_ceil(1024),
                limits.function_size / 1024
            );
            ensure!(
                count <= limits.function_count,
                "it has more than {} functions. If you trust it, raise Function Count in config/kennel.cfg",
                limits.function_count
            );
        }
    }
    Ok(())
}
