//! A modder's folder: `guest.toml`, code in `src/`, and a copy of Kennel's side of the contract.

mod c;
mod javascript;
mod layout;
mod python;
mod rust;
mod template;
mod tools;
mod vendored;
mod world;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use kennel_pack::Wit;
use walkdir::{DirEntry, WalkDir};

use crate::files;
use crate::pack::{Packed, pack};
pub use layout::Language;
use layout::{BUILD, MANIFEST};

/// What builds and tools write, besides hidden files and guests.
const NOT_SOURCES: [&str; 7] = [
    BUILD,
    "target",
    "vendor",
    vendored::WIT,
    "node_modules",
    "venv",
    "Cargo.lock",
];

/// The project in the working directory.
pub struct Project {
    language: Language,
}

impl Project {
    /// The project that the working directory is in. Its folder becomes the working directory, so that the paths in
    /// messages and debug information are short.
    pub fn enter() -> Result<Self> {
        let here = env::current_dir().context("the current folder cannot be read")?;
        let mut folders = here.ancestors();
        let folder = folders
            .find(|it| it.join(MANIFEST).is_file())
            .with_context(|| {
                format!(
                    "there is no {MANIFEST} in {} or above it. `kennel new` makes a project",
                    here.display()
                )
            })?;
        let all = Language::value_variants();
        let language = all.iter().find(|it| folder.join(it.source()).is_file());
        let &language = language.with_context(|| {
            let sources: Vec<_> = all.iter().map(|it| it.source()).collect();
            format!(
                "{} has none of {}. For another language, compile it yourself and use `kennel pack`",
                folder.display(),
                sources.join(", ")
            )
        })?;
        env::set_current_dir(folder)?;
        Ok(Self { language })
    }

    /// A failure leaves the guest of the last build as it is.
    pub fn build(&self, home: &Path) -> Result<Packed> {
        let (manifest, _) = files::manifest(MANIFEST.as_ref())?;
        let module = match self.language {
            Language::Rust => {
                vendored::write_sdk("".as_ref(), home).and_then(|()| rust::compile())?
            }
            Language::C => c::compile(world::prepare(&manifest)?)?,
            Language::Js => world::prepare(&manifest).and_then(|_| javascript::compile())?,
            Language::Python => world::prepare(&manifest).and_then(|_| python::compile())?,
        };
        let guest = format!("{}.wasm", manifest.id);
        pack(&module, MANIFEST.as_ref(), guest.as_ref(), home)
    }

    /// The files that the author writes, in order.
    pub fn sources(&self) -> impl Iterator<Item = PathBuf> {
        let relative = |entry: &DirEntry| entry.path().iter().skip(1).collect::<PathBuf>();
        let walk = WalkDir::new(".").min_depth(1).sort_by_file_name();
        walk.into_iter()
            .filter_entry(move |entry| is_source(&relative(entry)))
            .flatten()
            .filter(|entry| !entry.file_type().is_dir())
            .map(move |entry| relative(&entry))
    }
}

/// Writes a new project, which names the current version of the interface.
pub fn create(project: &Path, language: Language, id: &str, home: &Path) -> Result<()> {
    template::write(project, language, id)?;
    match language {
        Language::Rust => vendored::write_sdk(project, home),
        _ => vendored::write_wit(project, Wit::current()),
    }
}

fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_output = [".wasm", ".svg", ".jsonl", ".log", "~", "__pycache__"]
        .iter()
        .any(|ending| name.ends_with(ending));
    !is_output && !name.starts_with('.') && !NOT_SOURCES.iter().any(|it| path == Path::new(it))
}
