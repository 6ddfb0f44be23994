//! A guest that is compiled and linked, and whose exports agree with its manifest.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use kennel_manifest::{Hook, Manifest, Version};
use wasmtime::Engine;
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{Component, HasSelf, InstancePre, Linker};

use super::lines::Lines;
use super::{Cache, Candidate, Instance, engine, wasi};
use crate::Limits;
use crate::bindings::{Everything, WIT_VERSION};
use crate::imports::Context;

const PACKAGE: &str = "kennel:game/";

/// Compiling a smaller file leaves too little behind to be worth giving back.
const BIG_FILE_BYTES: usize = 1024 * 1024;

pub(crate) struct Program {
    pub manifest: Arc<Manifest>,
    /// The SHA-256 of its file, in hex.
    pub hash: String,
    /// Kept for a server to send: after a rollback or a damaged upload no file has it.
    pub wasm: Vec<u8>,
    pub(super) linked: InstancePre<Context>,
    /// The names of the hooks that it exports.
    pub(super) exports: Vec<String>,
    pub(super) lines: Lines,
}

impl Program {
    /// Such as `characters.has-path`.
    pub fn imported_functions(&self) -> BTreeSet<String> {
        let (engine, mut names) = (self.linked.engine(), BTreeSet::new());
        for (name, import) in self.linked.component().component_type().imports(engine) {
            if let (Some((name, _)), ComponentItem::ComponentInstance(items)) =
                (interface(name), import.ty)
            {
                let items = items.exports(engine);
                names.extend(items.map(|(item, _)| format!("{name}.{item}")));
            }
        }
        names
    }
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

pub(crate) struct Compiler {
    engine: Engine,
    linker: Linker<Context>,
    cache: Option<Cache>,
}

impl Compiler {
    pub fn new(cache: Option<Cache>) -> Result<Self> {
        let engine = engine::new()?;
        let mut linker = Linker::new(&engine);
        Everything::add_to_linker::<_, HasSelf<_>>(&mut linker, |context| context)?;
        Ok(Self {
            engine,
            linker,
            cache,
        })
    }

    pub fn compile(&self, candidate: Candidate, limits: &Limits) -> Result<Arc<Program>> {
        let component = self.component(&candidate, limits);
        if candidate.wasm.len() > BIG_FILE_BYTES {
            engine::give_memory_back();
        }
        let component = component?;
        let component_type = component.component_type();
        let imports = component_type.imports(&self.engine).map(|(name, _)| name);
        let exports: Vec<_> = component_type
            .exports(&self.engine)
            .map(|(name, _)| name)
            .collect();
        imports
            .chain(exports.iter().copied())
            .filter_map(interface)
            .try_for_each(|(_, version)| check_version(version))?;

        let exports: Vec<_> = exports
            .into_iter()
            .filter_map(interface)
            .map(|(name, _)| name.to_owned())
            .collect();
        check_exports(&candidate.manifest, &exports)?;

        let mut linker = self.linker.clone();
        wasi::link(&mut linker, &component)?;
        let linked = linker.instantiate_pre(&component).map_err(|error| {
            anyhow!("it needs something that this Kennel does not offer ({error:#}). Update Kennel, or tell the guest's author")
        })?;
        Ok(Arc::new(Program {
            manifest: Arc::new(candidate.manifest),
            hash: candidate.hash,
            lines: Lines::of(&candidate.wasm),
            wasm: candidate.wasm,
            linked,
            exports,
        }))
    }

    /// Takes a file through every step of loading that needs no game.
    pub fn try_out(&self, path: &Path, limits: &Limits) -> Result<Arc<Program>> {
        let program = self.compile(Candidate::read(path, limits)?, limits)?;
        Instance::new(&program, *limits)
            .map_err(|fault| anyhow!("it cannot be set up: {fault}"))?;
        Ok(program)
    }

    fn component(&self, candidate: &Candidate, limits: &Limits) -> Result<Component> {
        if let Some(component) = self
            .cache
            .as_ref()
            .and_then(|cache| cache.load(&self.engine, &candidate.hash))
        {
            return Ok(component);
        }
        let component = Component::from_binary(&self.engine, &candidate.wasm).map_err(|error| {
            anyhow!(
                "it does not compile ({error:#}). Download it again, or tell the guest's author"
            )
        })?;
        if let Some(Err(error)) = self
            .cache
            .as_ref()
            .map(|cache| cache.store(&component, &candidate.hash, limits.cache_size))
        {
            tracing::info!(
                "cache/kennel cannot be written ({error:#}), so {} is compiled at each start.",
                candidate.manifest.id
            );
        }
        Ok(component)
    }
}

/// Splits `kennel:game/follow@0.1.0` into its interface and version.
fn interface(name: &str) -> Option<(&str, &str)> {
    let rest = name.strip_prefix(PACKAGE)?;
    Some(rest.split_once('@').unwrap_or((rest, "0.0.0")))
}

/// A later patch version passes here, and links if it uses nothing new.
fn check_version(version: &str) -> Result<()> {
    let built_for: Version = version.parse()?;
    if (built_for.major, built_for.minor) == (WIT_VERSION.major, WIT_VERSION.minor)
        && built_for.pre.is_empty()
    {
        return Ok(());
    }
    let remedy = if built_for > WIT_VERSION {
        "Update Kennel"
    } else {
        "Get a newer version of the guest"
    };
    bail!(
        "it is built for version {built_for} of Kennel's interface, and this Kennel has {WIT_VERSION}. {remedy}"
    )
}

/// A hook is a capability, so the manifest that a player reads must name exactly those that the code exports.
fn check_exports(manifest: &Manifest, exports: &[String]) -> Result<()> {
    const REMEDY: &str = "Tell the guest's author";
    let exported = |name: &str| exports.iter().any(|export| export == name);
    for hook in Hook::ALL {
        let name = hook.name();
        match (exported(name), manifest.subscription(hook).is_some()) {
            (true, false) => {
                bail!("it exports the hook {name}, and its manifest lacks `hooks.{name}`. {REMEDY}")
            }
            (false, true) => {
                bail!("its manifest has `hooks.{name}`, and it does not export that hook. {REMEDY}")
            }
            _ => {}
        }
    }
    ensure!(
        manifest.commands.is_empty() || exported("command"),
        "its manifest has commands, and it does not export the hook `command`. {REMEDY}"
    );
    let is_known = |name: &str| {
        Hook::from_name(name).is_some() || ["lifecycle", "command", "types"].contains(&name)
    };
    match exports.iter().find(|name| !is_known(name)) {
        Some(name) => {
            bail!("it exports the hook {name}, which this Kennel does not have. Update Kennel")
        }
        None => Ok(()),
    }
}
