//! A guest's file as it travels: raw DEFLATE of the plain wasm.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use sha2::{Digest, Sha256};

use crate::Offer;

const BEST_COMPRESSION: u8 = 9;

/// The SHA-256 of a guest's file, in hex.
pub fn hash_of(wasm: &[u8]) -> String {
    format!("{:x}", Sha256::digest(wasm))
}

pub fn pack(wasm: &[u8]) -> Vec<u8> {
    compress_to_vec(wasm, BEST_COMPRESSION)
}

/// The most that an honest parcel of a file of this size can have: DEFLATE adds a little to what it cannot shrink.
pub fn largest_parcel(size: u32) -> u64 {
    u64::from(size) + u64::from(size) / 100 + 1024
}

/// The file that was offered, and no other. Never takes more memory than the offer's size.
pub fn unpack(parcel: &[u8], offer: &Offer) -> Result<Vec<u8>, &'static str> {
    let wasm = decompress_to_vec_with_limit(parcel, offer.size as usize)
        .map_err(|_| "what arrived is damaged, or larger than what was offered")?;
    if hash_of(&wasm) != offer.hash {
        return Err("what arrived does not have the hash that was offered");
    }
    Ok(wasm)
}
