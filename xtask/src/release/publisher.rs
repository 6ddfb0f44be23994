//! Who publishes a release, and as which version.

use anyhow::{Result, bail};
use kennel_package::{DEFAULT_TEAM, Team};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Publisher {
    pub team: Team,
    pub website: String,
}

impl Publisher {
    pub fn parse(options: &[&str]) -> Result<Self> {
        let (mut team, mut website) = (DEFAULT_TEAM, "");
        for option in options.chunks(2) {
            match *option {
                ["--team", name] => team = name,
                ["--website", address] => website = address,
                _ => bail!(
                    "./x dist takes --team TEAM and --website URL, and not `{}`",
                    option.join(" ")
                ),
            }
        }
        Ok(Self {
            team: team.parse()?,
            website: website.into(),
        })
    }
}
