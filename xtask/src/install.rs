//! `./x install`: the command line tool and all that it needs, outside the checkout.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::build;
use crate::shell::{caller_dir, fill};

pub fn run(prefix: Option<&Path>) -> Result<()> {
    let prefix = match prefix {
        Some(given) => caller_dir().join(given),
        None => env::home_dir()
            .context("there is no home folder")?
            .join(".local"),
    };
    let (home, link) = (prefix.join("lib/kennel"), prefix.join("bin/kennel"));
    let target = Path::new("../lib/kennel/kennel");
    // Only an earlier installation is replaced.
    let is_ours = |path: &PathBuf, ours: bool| {
        ensure!(
            ours || path.symlink_metadata().is_err(),
            "{} is in the way: ./x install did not make it",
            path.display()
        );
        Ok(())
    };
    is_ours(&home, home.join("Kennel/Kennel.dll").exists())?;
    is_ours(&link, link.read_link().is_ok_and(|it| it == target))?;

    build::everything()?;
    fill(&home, &build::shipped_files()?, "kennel")?;
    let _ = fs::remove_file(&link);
    fs::create_dir_all(prefix.join("bin"))
        .and_then(|()| symlink(target, &link))
        .with_context(|| format!("{} cannot be made", link.display()))?;
    eprintln!("Installed {}. Try: kennel demo", link.display());
    advise_on_path(&prefix.join("bin"));
    Ok(())
}

/// `./x` may have found Mono in a toolchain of its own, which the installed tool knows nothing of.
fn advise_on_path(programs: &Path) {
    let path = env::var_os("KENNEL_CALLER_PATH").unwrap_or_default();
    let first = |name: &str| env::split_paths(&path).find(|folder| folder.join(name).is_file());
    match first("kennel") {
        None => eprintln!("First put {} on your PATH.", programs.display()),
        Some(folder) if folder.canonicalize().ok() != programs.canonicalize().ok() => {
            eprintln!(
                "The kennel in {} comes first on your PATH. Remove it.",
                folder.display()
            );
        }
        Some(_) => {}
    }
    if first("mono").is_none() {
        eprintln!(
            "The arena and the doctor need Mono 6 on your PATH: apt install mono-complete, or the like."
        );
    }
}
