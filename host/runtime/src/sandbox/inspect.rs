//! All that is checked before any time is spent on compiling.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use kennel_manifest::Manifest;
use wasmparser::{Parser, Payload};

use crate::Limits;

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

/// A file's bytes, or none if it has more than `limit`. The file is closed again on return.
pub fn read_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        // Opening a pipe would wait for ever.
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_may_be_as_large_as_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, b"four").unwrap();
        let read = [3, 4].map(|limit| read_within(file.path(), limit).unwrap());
        assert_eq!(read, [None, Some(b"four".into())]);
    }

    /// As one that is still being copied may be. A file under `/proc` lists a size of 0.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_is_longer_than_it_was_listed_is_not_cut_to_fit() {
        assert_eq!(
            read_within(Path::new("/proc/self/status"), 4).unwrap(),
            None
        );
    }
}
