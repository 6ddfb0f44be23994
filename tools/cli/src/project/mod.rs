//! A modder's folder: `guest.toml`, code in `src/`, and a copy of Kennel's side of the contract.

mod c;
mod javascript;
mod python;
mod rust;
pub mod template;
mod tools;
mod world;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;
use walkdir::{DirEntry, WalkDir};

use crate::files;
use crate::pack::{Packed, pack};

const MANIFEST: &str = "guest.toml";

/// Where all that is generated goes, but for Cargo's own output.
const BUILD: &str = "build";

/// What builds and tools write, besides hidden files and guests.
const NOT_SOURCES: [&str; 7] = [
    BUILD,
    "target",
    "vendor",
    "wit/deps/kennel",
    "node_modules",
    "venv",
    "Cargo.lock",
];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    Rust,
    C,
    #[value(alias = "javascript")]
    Js,
    #[value(alias = "py")]
    Python,
}

impl Language {
    /// The file that a project in this language has.
    pub fn source(self) -> &'static str {
        match self {
            Self::Rust => "src/lib.rs",
            Self::C => "src/main.c",
            Self::Js => "src/main.js",
            Self::Python => "src/app.py",
        }
    }
}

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
        update_contract(Path::new("."), self.language, home)?;
        let module = match self.language {
            Language::Rust => rust::compile()?,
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

/// Gives a project this Kennel's WIT, or for Rust its SDK. Both only ever grow.
pub fn update_contract(project: &Path, language: Language, home: &Path) -> Result<()> {
    if language == Language::Rust {
        return copy_folder(
            &crate::home::require(home, "sdk")?,
            &project.join("vendor/kennel"),
        );
    }
    let folder = project.join("wit/deps/kennel");
    let mut all = kennel_pack::WIT.iter();
    all.try_for_each(|(name, text)| files::write(&folder.join(name), text))
}

fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_output = [".wasm", ".svg", ".jsonl", ".log", "~", "__pycache__"]
        .iter()
        .any(|ending| name.ends_with(ending));
    !is_output && !name.starts_with('.') && !NOT_SOURCES.iter().any(|it| path == Path::new(it))
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    let unreadable = || {
        format!(
            "{}, which comes with this program, cannot be read",
            from.display()
        )
    };
    for entry in WalkDir::new(from) {
        let path = entry.with_context(unreadable)?.into_path();
        if path.is_file() {
            let contents = fs::read(&path).with_context(unreadable)?;
            files::write(&to.join(path.strip_prefix(from)?), contents)?;
        }
    }
    Ok(())
}
