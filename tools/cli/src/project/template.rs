//! A new project's files, which are those of `examples/`.

use std::path::Path;

use anyhow::Result;
use kennel_pack::Wit;

use super::layout::Language;
use crate::files;

/// The id that the examples have.
const EXAMPLE_ID: &str = "last-stand";

/// The released version of the interface that the examples name. A new project names the current one instead.
const EXAMPLE_VERSION: &str = "@0.1.0";

macro_rules! example {
    ($folder:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../../../examples/", $folder, "/", $name)),
        )
    };
}

pub fn write(project: &Path, language: Language, id: &str) -> Result<()> {
    let world = example!("common", "wit/guest.wit");
    let (own, ignored) = match language {
        Language::Rust => (
            [
                example!("rust", "src/lib.rs"),
                example!("rust", "Cargo.toml"),
            ],
            "/target/\n",
        ),
        Language::C => ([example!("c", "src/main.c"), world], "/build/\n"),
        Language::Js => (
            [example!("js", "src/main.js"), world],
            "/build/\n/node_modules/\n",
        ),
        Language::Python => (
            [example!("python", "src/app.py"), world],
            "/build/\n/.venv/\n__pycache__/\n",
        ),
    };
    let ignored = format!("/{EXAMPLE_ID}.wasm\n{ignored}");
    let common = [
        example!("common", "guest.toml"),
        example!("common", "scenario.toml"),
        (".gitignore", &ignored),
    ];
    let version = format!("@{}", Wit::current().version);
    common.iter().chain(&own).try_for_each(|(name, text)| {
        let text = text.replace(EXAMPLE_VERSION, &version);
        files::write(&project.join(name), text.replace(EXAMPLE_ID, id))
    })
}
