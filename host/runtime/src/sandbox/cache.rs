//! Compiled code on disk, by content, engine and CPU. Whatever goes wrong here is only a miss.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use wasmtime::Engine;
use wasmtime::component::Component;

const EXTENSION: &str = "cwasm";
const CHECKSUM_BYTES: usize = 32;

/// An entry is the SHA-256 of its name and code, then the code.
pub(crate) struct Cache(pub PathBuf);

impl Cache {
    pub(super) fn load(&self, engine: &Engine, hash: &str) -> Option<Component> {
        let name = entry_name(engine, hash);
        let path = self.0.join(&name);
        let entry = fs::read(&path).ok()?;
        let (checksum, code) = entry.split_first_chunk::<CHECKSUM_BYTES>()?;
        if *checksum != checksum_of(&name, code) {
            return None;
        }
        // The time of last use decides what is evicted.
        let _ = File::options()
            .append(true)
            .open(&path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        #[expect(unsafe_code)]
        // SAFETY: the checksum shows that these are the bytes that `store` wrote for this guest and this engine. Whoever
        // could forge an entry could as well put a DLL in `plugins`, and no guest can write a file.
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
        fs::create_dir_all(&self.0)?;
        let mut file = tempfile::Builder::new()
            .suffix(&format!(".{EXTENSION}"))
            .tempfile_in(&self.0)?;
        file.write_all(&checksum_of(&name, &code))?;
        file.write_all(&code)?;
        file.persist(self.0.join(name))?;
        self.evict(room as u64)
    }

    /// Also sweeps up, in time, what a killed game left half written.
    fn evict(&self, room: u64) -> anyhow::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(&self.0)?
            .filter_map(|entry| {
                let path = entry.ok()?.path();
                let metadata = path
                    .metadata()
                    .ok()
                    .filter(|_| path.extension().is_some_and(|ending| ending == EXTENSION))?;
                Some((metadata.modified().ok()?, metadata.len(), path))
            })
            .collect();
        entries.sort();
        let mut kept = 0;
        for (_, size, path) in entries.into_iter().rev() {
            kept += size;
            if kept > room {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

/// The engine's hash covers wasmtime's version, its settings and the CPU's features.
fn entry_name(engine: &Engine, hash: &str) -> String {
    let mut hasher = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut hasher);
    format!("{hash}-{:016x}.{EXTENSION}", hasher.finish())
}

fn checksum_of(name: &str, code: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::new()
        .chain_update(name)
        .chain_update(code)
        .finalize()
        .into()
}
