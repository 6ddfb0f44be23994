//! Makes a guest of a compiler's output and a `guest.toml`.

mod lines;
mod sections;

use anyhow::{Context, Result, ensure};
use kennel_manifest::{Manifest, SECTION_NAME};
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wasm_encoder::{ComponentSection, CustomSection};
use wasmparser::{Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::{Resolve, SourceMap};

macro_rules! wit_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../wit/", $name)))),*] };
}

/// The files of `wit/`, by name.
pub const WIT: [(&str, &str); 7] = wit_files!(
    "world.wit",
    "types.wit",
    "hooks.wit",
    "host.wit",
    "queries.wit",
    "effects.wit",
    "network.wit"
);

const DAMAGED: &str = "it is cut short or damaged";

/// Returns `wasm`, a component or a core module, as a component whose one manifest is `manifest`.
///
/// A core module may import WASI preview 1. Debug information is boiled down to a table of lines.
pub fn pack(wasm: &[u8], manifest: &str) -> Result<Vec<u8>> {
    Manifest::parse(manifest)?;
    let mut guest = if Parser::is_core_wasm(wasm) {
        componentize(&sections::tidy_module(wasm).context(DAMAGED)?)?
    } else {
        ensure!(
            Parser::is_component(wasm),
            "it is neither a WebAssembly module nor a component"
        );
        sections::tidy_component(wasm).context(DAMAGED)?
    };
    // Last, so that a file that is cut short anywhere is seen to be.
    CustomSection {
        name: SECTION_NAME.into(),
        data: manifest.as_bytes().into(),
    }
    .append_to_component(&mut guest);
    Ok(guest)
}

fn componentize(module: &[u8]) -> Result<Vec<u8>> {
    let hooks = undescribed_hooks(module).context(DAMAGED)?;
    let mut module = module.to_vec();
    if let Some(hooks) = hooks {
        describe(&mut module, &hooks)?;
    }
    let encode = || {
        ComponentEncoder::default()
            .validate(true)
            .module(&module)?
            // Only the functions that the module imports are kept of it.
            .adapter(
                WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME,
                WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
            )?
            .encode()
    };
    encode().context("its imports and exports do not fit Kennel's interface")
}

/// The interfaces that a module exports, unless its toolchain has described them already.
fn undescribed_hooks(module: &[u8]) -> Result<Option<Vec<&str>>> {
    let mut hooks = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CustomSection(section) if section.name().starts_with("component-type") => {
                return Ok(None);
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    hooks.extend(
                        export?
                            .name
                            .split_once('#')
                            .map(|(hook, _)| hook)
                            .filter(|hook| hook.starts_with("kennel:game/")),
                    );
                }
            }
            _ => {}
        }
    }
    hooks.sort_unstable();
    hooks.dedup();
    Ok(Some(hooks))
}

/// Embeds a world with the host's imports and these exports.
fn describe(module: &mut Vec<u8>, hooks: &[&str]) -> Result<()> {
    let mut resolve = Resolve::default();
    let mut files = SourceMap::new();
    WIT.iter()
        .for_each(|(name, text)| files.push_str(name, *text));
    resolve.push_group(files.parse().map_err(|(_, error)| error)?)?;
    let exports: String = hooks
        .iter()
        .map(|hook| format!("export {hook};\n"))
        .collect();
    let world = format!(
        "package kennel:packed;\nworld guest {{\ninclude kennel:game/imports@0.1.0;\n{exports}}}"
    );
    let package = resolve
        .push_str("guest.wit", &world)
        .context("it exports a hook that this Kennel does not have")?;
    let world = resolve.select_world(&[package], None)?;
    wit_component::embed_component_metadata(module, &resolve, world, StringEncoding::UTF8)
}
