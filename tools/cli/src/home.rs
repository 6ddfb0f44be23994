//! The folder that holds this program, the arena, the plugin and the bundled guests.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// More than any real chain of links.
const MOST_LINKS: usize = 16;

pub fn find() -> Result<PathBuf> {
    let mut program = env::current_exe().context("this program cannot find its own folder")?;
    // Only Linux has followed them already. `canonicalize` would give Windows a form of path that Mono cannot read.
    for _ in 0..MOST_LINKS {
        let Ok(target) = program.read_link() else {
            break;
        };
        program.pop();
        program.push(target);
    }
    Ok(program.parent().unwrap_or(Path::new(".")).into())
}

/// The path of a folder that comes with this program, or what to do about its absence.
pub fn require(home: &Path, folder: &str) -> Result<PathBuf> {
    let path = home.join(folder);
    ensure!(
        path.is_dir(),
        "{} is missing, which comes with this program: `cargo install`, or a copy of the one file, brings the program \
         alone. Remove it (cargo uninstall kennel-cli). Then unpack a whole release archive and put its folder on the \
         PATH, or on Linux run: git clone KENNEL_URL kennel && kennel/x install",
        path.display()
    );
    Ok(path)
}
