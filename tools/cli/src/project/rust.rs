//! Rust: Cargo and the SDK.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::tools;
use crate::progress;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn compile() -> Result<PathBuf> {
    let cargo = tools::find("cargo").with_context(|| {
        format!("cargo is missing. Install Rust 1.95 or later with rustup, then run: rustup target add {TARGET}")
    })?;
    let libraries =
        tools::ask(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]));
    ensure!(
        libraries.is_none_or(|folder| Path::new(&folder).is_dir()),
        "Rust's WebAssembly target is missing. Run: rustup target add {TARGET}"
    );

    // Cargo shows its own progress.
    progress::say("Compiling with cargo");
    let output = Command::new(cargo)
        .args(["build", "--release", "--target", TARGET])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .context("cargo cannot be started")?;
    ensure!(
        output.status.success(),
        "Compiling with cargo failed ({})",
        output.status
    );
    // Asked, since Cargo can be told in many ways where to put its output.
    let messages = String::from_utf8_lossy(&output.stdout);
    let module = messages.lines().rev().find_map(module_in);
    module.context(
        "cargo made no .wasm file. Cargo.toml needs `crate-type = [\"cdylib\"]` under [lib]",
    )
}

fn module_in(message: &str) -> Option<PathBuf> {
    let message: Value = serde_json::from_str(message).ok()?;
    let mut files = message["filenames"]
        .as_array()?
        .iter()
        .filter_map(Value::as_str);
    files.find(|file| file.ends_with(".wasm")).map(Into::into)
}
