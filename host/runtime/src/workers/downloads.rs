//! Servers' guests on a player's disk, by hash. The watcher never looks there, so none runs by being there.

use std::path::Path;

use anyhow::{Error, Result, ensure};
use kennel_wire::Offer;

use crate::base::config::Limits;
use crate::base::disk_cache::DiskCache;
use crate::sandbox::Candidate;

/// The offered guest, if it is all that the offer said. None if there is neither a parcel nor a sound earlier copy.
pub(super) fn open(
    root: &Path,
    offer: &Offer,
    parcel: Option<&[u8]>,
    limits: &Limits,
) -> Result<Option<Candidate>> {
    let cache = DiskCache {
        folder: root.join("cache").join("kennel-downloads"),
        extension: "wasm",
    };
    let wasm = match parcel {
        Some(parcel) => Some(kennel_wire::unpack(parcel, offer).map_err(Error::msg)?),
        None => cache
            .load(&offer.hash)
            .filter(|wasm| kennel_wire::hash_of(wasm) == offer.hash),
    };
    let Some(wasm) = wasm else {
        return Ok(None);
    };
    ensure!(
        wasm.len() == offer.size as usize,
        "it is not of the size that was offered"
    );
    let candidate = Candidate::of(wasm, limits)?;
    let manifest = &candidate.manifest;
    ensure!(
        manifest.id == offer.id && manifest.version.to_string() == offer.version,
        "it is really {} {}",
        manifest.id,
        manifest.version
    );
    // The player agreed to the offer's list, and not to the file's.
    for capability in &manifest.capabilities {
        ensure!(
            offer.capabilities.contains(&capability.to_string()),
            "it needs {capability}, which the server's offer left out"
        );
    }
    if parcel.is_some()
        && let Err(error) = cache.store(&offer.hash, &[&candidate.wasm], limits.download_cache_size)
    {
        tracing::info!(
            "cache/kennel-downloads cannot be written ({error}), so {} is fetched at each visit.",
            offer.id
        );
    }
    Ok(Some(candidate))
}
