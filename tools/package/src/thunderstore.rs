//! What Thunderstore asks of a package, and where in it a mod manager looks for plugins.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use kennel_manifest::{Manifest, Version};
use serde_json::json;

use crate::icon::Icon;
use crate::zip::{self, File};

pub const BEPINEX_PACK: &str = "denikson-BepInExPack_Valheim-5.4.2350";

/// The name of Kennel's own package.
pub const KENNEL: &str = "Kennel";

/// A placeholder: no team has published Kennel yet.
pub const DEFAULT_TEAM: &str = "Kennel";

const MAX_NAME: usize = 128;
const MAX_DESCRIPTION: usize = 250;
const MAX_README: usize = 100_000;

pub struct Package {
    pub name: String,
    pub version: Version,
    pub description: String,
    /// May be empty.
    pub website: String,
    pub dependencies: Vec<String>,
    pub icon: Icon,
    pub readme: Readme,
    /// What the game loads. A mod manager puts these into `plugins/Team-Name/`.
    pub plugins: Vec<File>,
    /// Such as licences.
    pub papers: Vec<File>,
}

/// The team that publishes Kennel, whose name is part of each dependency on it.
#[derive(Clone)]
pub struct Team(String);

pub struct Readme(String);

impl Package {
    /// Named, numbered and described as the guest is.
    pub fn of_guest(wasm: Vec<u8>, kennel: &Team, icon: Icon, readme: Readme) -> Result<Self> {
        let manifest = Manifest::from_component(&wasm).map_err(Error::msg)?;
        let kennel = format!("{kennel}-{KENNEL}-{}", env!("CARGO_PKG_VERSION"));
        Ok(Self {
            name: manifest.id.replace('-', "_"),
            version: manifest.version,
            description: manifest.description,
            website: String::new(),
            dependencies: vec![BEPINEX_PACK.into(), kennel],
            icon,
            readme,
            plugins: vec![(format!("{}.wasm", manifest.id), wasm)],
            papers: Vec::new(),
        })
    }

    pub fn file_name(&self) -> String {
        format!("{}-{}.zip", self.name, self.version)
    }

    /// Fails on what Thunderstore would refuse.
    pub fn into_zip(self) -> Result<Vec<u8>> {
        self.check()?;
        let manifest = json!({
            "name": self.name,
            "version_number": self.version.to_string(),
            "website_url": self.website,
            "description": self.description,
            "dependencies": self.dependencies,
        });
        let mut files = vec![
            ("manifest.json".into(), format!("{manifest:#}\n").into()),
            ("icon.png".into(), self.icon.0),
            ("README.md".into(), self.readme.0.into()),
        ];
        files.extend(self.papers);
        for (name, contents) in self.plugins {
            // A mod manager puts both kinds into one folder.
            ensure!(
                !files.iter().any(|file| file.0.eq_ignore_ascii_case(&name)),
                "two files would be called {name}"
            );
            files.push((format!("plugins/{name}"), contents));
        }
        zip::write(files)
    }

    fn check(&self) -> Result<()> {
        let Self {
            name,
            version,
            description,
            website,
            ..
        } = self;
        ensure!(
            is_name(name),
            "{name:?} cannot be a package's name, which is 1 to {MAX_NAME} of A-Z, a-z, 0-9 and _"
        );
        ensure!(
            version.pre.is_empty() && version.build.is_empty(),
            "its `version` is {version}, and Thunderstore takes only three numbers, such as {}.{}.{}",
            version.major,
            version.minor,
            version.patch
        );
        ensure!(
            !description.trim().is_empty(),
            "its manifest has no `description`, which mod managers show in their lists"
        );
        let length = description.chars().count();
        ensure!(
            length <= MAX_DESCRIPTION,
            "its `description` has {length} characters, and may have {MAX_DESCRIPTION}"
        );
        let address = ["https://", "http://"]
            .iter()
            .find_map(|scheme| website.strip_prefix(scheme));
        ensure!(
            website.is_empty()
                || address.is_some_and(|it| !it.is_empty() && !it.contains(char::is_whitespace)),
            "{website:?} cannot be the website, which starts with https:// or http:// and has no spaces"
        );
        Ok(())
    }
}

impl Readme {
    /// Drops the byte order mark that Notepad may have written, and that Thunderstore refuses.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let text = str::from_utf8(bytes).ok().filter(|it| !it.contains('\0'));
        let text = text.context("it is not UTF-8 text. Save it as that")?;
        let text = text.trim_start_matches('\u{feff}');
        ensure!(!text.trim().is_empty(), "it is empty");
        let length = text.chars().count();
        ensure!(
            length <= MAX_README,
            "it has {length} characters, and Thunderstore takes {MAX_README}"
        );
        Ok(Self(text.into()))
    }
}

impl FromStr for Team {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        ensure!(
            is_name(name),
            "{name:?} cannot be a team's name, which is made of A-Z, a-z, 0-9 and _"
        );
        Ok(Self(name.into()))
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn is_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.len())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
