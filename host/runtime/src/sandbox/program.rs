//! A guest that is compiled and linked, and whose exports agree with its manifest.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use kennel_manifest::Manifest;
use wasmtime::component::InstancePre;

use super::lines::Lines;
use crate::api::InstanceState;

pub(crate) struct Program {
    pub manifest: Arc<Manifest>,
    /// The SHA-256 of its file, in hex.
    pub hash: String,
    /// Kept for a server to send: after a rollback or a damaged upload no file has it.
    pub wasm: Vec<u8>,
    /// The functions that it imports, such as `characters.has-path`.
    pub imports: BTreeSet<String>,
    /// The names of the hooks that it exports.
    pub(super) exports: Vec<String>,
    pub(super) linked: InstancePre<InstanceState>,
    pub(super) lines: Lines,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.manifest.version, &self.hash[..8])
    }
}
