//! `dist/sdk`: the SDK's sources as a workspace of their own, which `kennel new` copies into a Rust project.

use anyhow::{Context, Result};

use crate::shell::{copy, dist, files, read_text, root, write};
use crate::wit::RELEASED;

/// Each keeps its place, since the SDK finds the others by relative paths.
const FOLDERS: [&str; 3] = ["sdk", "manifest", "wit"];

pub fn export() -> Result<()> {
    let exported = dist().join("sdk");
    let _ = std::fs::remove_dir_all(&exported);
    let mut manifests = String::new();
    for folder in FOLDERS {
        for ending in ["rs", "toml", "wit"] {
            for file in files(&root().join(folder), ending)? {
                // A Rust project is always built against the current version.
                if file.starts_with(root().join(RELEASED)) {
                    continue;
                }
                copy(&file, &exported.join(file.strip_prefix(root())?))?;
                if file.ends_with("Cargo.toml") {
                    manifests += &read_text(&file)?;
                }
            }
        }
    }
    write(&exported.join("Cargo.toml"), workspace(&manifests)?)
}

/// The checkout's workspace, cut down to what these manifests inherit from it.
fn workspace(manifests: &str) -> Result<String> {
    let root: toml::Table = read_text(&root().join("Cargo.toml"))?.parse()?;
    let mut workspace = root["workspace"].clone();
    let table = workspace.as_table_mut().context("there is no workspace")?;
    table.remove("exclude");
    table.insert(
        "members".into(),
        vec!["sdk", "sdk/macros", "manifest"].into(),
    );
    if let Some(dependencies) = table["dependencies"].as_table_mut() {
        dependencies.retain(|name, _| manifests.contains(&format!("\n{name}.workspace")));
    }
    let manifest = toml::Table::from_iter([("workspace".into(), workspace)]);
    Ok(format!(
        "# Kennel's SDK. `kennel build` replaces all that is in this folder.\n\n{manifest}"
    ))
}
