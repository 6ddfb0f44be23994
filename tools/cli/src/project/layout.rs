//! Where a project's files are, in each language.

use clap::ValueEnum;

pub const MANIFEST: &str = "guest.toml";

/// Where all that is generated goes, but for Cargo's own output.
pub const BUILD: &str = "build";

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
