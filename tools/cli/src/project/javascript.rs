//! JavaScript: componentize-js, which puts SpiderMonkey into each guest.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::json;

use super::layout::{BUILD, Language};
use super::{tools, world};
use crate::files;

const VERSION: &str = "0.23.0";
const SCRIPT: &str = "node_modules/@bytecodealliance/componentize-js/src/cli.js";

pub fn compile() -> Result<PathBuf> {
    let node = tools::find("node").context(
        "node is missing, which runs componentize-js. Install Node.js 20 or later, with npm",
    )?;
    let script = if Path::new(SCRIPT).is_file() {
        SCRIPT.into()
    } else {
        tools::installed(&format!("componentize-js-{VERSION}"), install)?.join(SCRIPT)
    };
    let module = Path::new(BUILD).join("module.wasm");
    let mut componentize = Command::new(node);
    componentize
        .arg(script)
        .arg(Language::Js.source())
        .args(["--wit", world::FOLDER, "--world-name", world::NAME])
        .args(["--disable", "http", "fetch-event", "--out"])
        .arg(&module);
    tools::run("Building with componentize-js", &mut componentize)?;
    Ok(module)
}

fn install(folder: &Path) -> Result<()> {
    let npm = tools::find("npm")
        .context("npm is missing, which installs componentize-js. It comes with Node.js, or as the package npm")?;
    let package = json!({
        "private": true,
        "dependencies": { "@bytecodealliance/componentize-js": VERSION },
        "overrides": {
            "@bytecodealliance/jco": "1.42.0",
            // With a later one, componentize-js cannot read the WIT: "os error 44".
            "@bytecodealliance/preview2-shim": "0.17.5",
        },
    });
    files::write(&folder.join("package.json"), package.to_string())?;
    let mut install = Command::new(npm);
    install
        .args([
            "install",
            "--no-audit",
            "--no-fund",
            "--no-package-lock",
            "--ignore-scripts",
            "--loglevel=error",
        ])
        .current_dir(folder);
    tools::run(
        &format!("Installing componentize-js {VERSION} with npm"),
        &mut install,
    )
}
