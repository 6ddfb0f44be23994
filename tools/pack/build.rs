//! Embeds `wit/` and each folder of `wit/released/`, so that no list of their files is kept by hand.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const WIT: &str = "../../wit";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WIT}");
    let mut folders = vec![PathBuf::from(WIT)];
    folders.extend(entries(&Path::new(WIT).join("released"))?);
    let folders = folders.iter().filter(|folder| folder.is_dir());
    let packages = folders
        .map(|folder| Ok(format!("&{:?}", wit_files(folder)?)))
        .collect::<io::Result<Vec<_>>>()?;
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo runs this"));
    fs::write(output.join("wit.rs"), format!("&[{}]", packages.join(",")))
}

/// Each file's name and text.
fn wit_files(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "wit"));
    let file = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok((name.into(), fs::read_to_string(path)?))
    };
    paths.iter().map(file).collect()
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
