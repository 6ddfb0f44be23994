//! `kennel doctor`: what keeps Kennel or a guest from working in a game, and what to do about it.

mod assemblies;
mod guests;
mod layout;
mod library;
mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use kennel_runtime::installation::Installation;

use crate::output::{complain, print};
use crate::progress;
use report::Report;

const NO_VERDICT: u8 = 2;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, which holds valheim_Data or valheim_server_Data
    #[arg(value_name = "GAME_DIR")]
    game: PathBuf,

    /// The mod manager's profile that holds BepInEx, if the game's folder does not
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
}

pub fn run(args: &Args, home: &Path) -> ExitCode {
    examine(args, home).unwrap_or_else(|error| {
        complain(&error);
        NO_VERDICT.into()
    })
}

fn examine(args: &Args, home: &Path) -> Result<ExitCode> {
    let (lines, facts) = assemblies::examine(&args.game, args.profile.as_deref(), home)?;
    print(lines);
    let mut is_sound = facts.is_sound;
    if let Some(bepinex) = &facts.bepinex {
        let installation = progress::if_slow("Compiling the guests as the game will", || {
            Installation::of(bepinex, kennel_scenario::compiled_guests(home).as_deref())
        })?;
        let mut report = Report::default();
        layout::examine(bepinex, &facts, &mut report);
        layout::unread_settings(bepinex, &installation, &mut report);
        guests::examine(&installation, &facts, &mut report);
        is_sound &= report.is_clean();
        let examined = [
            (installation.guests.len(), "guest"),
            (facts.plugins.len(), "plugin"),
        ];
        print(report.lines(examined, bepinex));
    }
    Ok(u8::from(!is_sound).into())
}
