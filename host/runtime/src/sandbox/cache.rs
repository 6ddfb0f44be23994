//! Compiled code on disk, by content, engine and CPU. Whatever goes wrong here is only a miss.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
use wasmtime::Engine;
use wasmtime::component::Component;

use crate::base::disk_cache::DiskCache;

const CHECKSUM_BYTES: usize = 32;

/// An entry is the SHA-256 of its name and code, then the code.
pub(super) struct Cache(DiskCache);

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self(DiskCache {
            folder,
            extension: "cwasm",
        })
    }

    pub(super) fn has(&self, engine: &Engine, hash: &str) -> bool {
        self.0.has(&entry_name(engine, hash))
    }

    pub(super) fn load(&self, engine: &Engine, hash: &str) -> Option<Component> {
        let name = entry_name(engine, hash);
        let entry = self.0.load(&name)?;
        let (checksum, code) = entry.split_first_chunk::<CHECKSUM_BYTES>()?;
        if *checksum != checksum_of(&name, code) {
            return None;
        }
        #[expect(unsafe_code)]
        // SAFETY: the checksum shows that these are the bytes that `store` wrote for this guest and this engine. Whoever
        // could forge an entry could as well put a DLL in `plugins`, and neither a guest nor a server can write one.
        unsafe { Component::deserialize(engine, code) }.ok()
    }

    pub(super) fn store(
        &self,
        component: &Component,
        hash: &str,
        room: usize,
    ) -> anyhow::Result<()> {
        let name = entry_name(component.engine(), hash);
        let code = component.serialize()?;
        let checksum = checksum_of(&name, &code);
        Ok(self.0.store(&name, &[&checksum, &code], room)?)
    }
}

/// The engine's hash covers wasmtime's version, its settings and the CPU's features.
fn entry_name(engine: &Engine, hash: &str) -> String {
    let mut hasher = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut hasher);
    format!("{hash}-{:016x}", hasher.finish())
}

fn checksum_of(name: &str, code: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::new()
        .chain_update(name)
        .chain_update(code)
        .finalize()
        .into()
}
