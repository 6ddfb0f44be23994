//! Runs `tools/doctor`, in C#, where Mono.Cecil reads assemblies without running them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

#[derive(Default)]
pub struct Facts {
    /// Whether the game has all that the loader takes from it.
    pub is_sound: bool,
    pub managed: PathBuf,
    pub bepinex: Option<PathBuf>,
    pub stops_kennel: bool,
    /// The loader's hooks, queries and effects that this game switches off.
    pub off: Vec<String>,
    pub plugins: Vec<Plugin>,
    pub patches: Vec<Patch>,
}

pub struct Plugin {
    /// Under the BepInEx folder.
    pub file: String,
    pub guid: String,
    pub version: String,
}

/// Another mod's, which can replace a method that one of the loader's hooks patches.
pub struct Patch {
    pub file: String,
    pub method: String,
    pub hook: String,
}

impl Facts {
    /// The folder that holds the game's program.
    pub fn game(&self) -> &Path {
        self.managed.ancestors().nth(2).unwrap_or(&self.managed)
    }
}

/// The report's lines, and what the rest of the doctor needs to know.
pub fn examine(game: &Path, profile: Option<&Path>, home: &Path) -> Result<(Vec<String>, Facts)> {
    let doctor = home.join("doctor").join("KennelDoctor.exe");
    let mut command = Command::new(if cfg!(windows) {
        doctor.as_path()
    } else {
        Path::new("mono")
    });
    command.args(cfg!(unix).then_some(&doctor));
    command
        .arg(home.join("Kennel").join("Kennel.dll"))
        .arg(game)
        .args(profile);
    let output = command
        .output()
        .context("the doctor cannot be started. Outside Windows it needs Mono")?;
    if !matches!(output.status.code(), Some(0 | 1)) {
        bail!("{}", String::from_utf8_lossy(&output.stderr).trim());
    }

    let (mut lines, mut facts) = (Vec::new(), Facts::default());
    facts.is_sound = output.status.success();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["", "managed", folder] => facts.managed = folder.into(),
            ["", "core", folder] => facts.bepinex = Path::new(folder).parent().map(Into::into),
            ["", "stopped"] => facts.stops_kennel = true,
            ["", "off", part] => facts.off.push(part.into()),
            ["", "plugin", file, guid, version] => facts.plugins.push(Plugin {
                file: file.into(),
                guid: guid.into(),
                version: version.into(),
            }),
            ["", "patch", file, method, hook] => facts.patches.push(Patch {
                file: file.into(),
                method: method.into(),
                hook: hook.into(),
            }),
            _ => lines.push(line.into()),
        }
    }
    Ok((lines, facts))
}
