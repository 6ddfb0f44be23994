//! `kennel doctor`. The work is done by `host/doctor`, in C#, where Mono.Cecil reads assemblies without running them.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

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
    let doctor = home.join("doctor").join("KennelDoctor.exe");
    let mut command = Command::new(if cfg!(windows) {
        doctor.as_path()
    } else {
        Path::new("mono")
    });
    command.args(cfg!(unix).then_some(&doctor));
    command
        .arg(home.join("Kennel").join("Kennel.dll"))
        .arg(&args.game)
        .args(&args.profile);
    let status = command.status().inspect_err(|error| {
        eprintln!("error: the doctor cannot be started ({error}). Outside Windows it needs Mono.");
    });
    let code = status
        .ok()
        .and_then(|status| u8::try_from(status.code()?).ok());
    ExitCode::from(code.unwrap_or(NO_VERDICT))
}
