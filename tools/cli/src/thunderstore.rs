//! `kennel pack --thunderstore`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kennel_package::icon::Icon;
use kennel_package::zip::File;
use kennel_package::{DEFAULT_TEAM, Package, Readme, Team};

use crate::files;

/// Far above any real picture, README or licence.
const MAX_FILE_BYTES: u64 = 6 * 1024 * 1024;

#[derive(clap::Args)]
#[group(id = "listing", multiple = true, requires = "thunderstore")]
#[command(next_help_heading = "With --thunderstore")]
pub struct Args {
    /// The package's name [default: the guest's id, with _ for -]
    #[arg(long)]
    name: Option<String>,

    /// The package's page
    #[arg(long, value_name = "FILE.md", default_value = "README.md")]
    readme: PathBuf,

    /// A PNG of 256x256 pixels
    #[arg(long, value_name = "FILE.png", default_value = "icon.png")]
    icon: PathBuf,

    /// Another file for the zip's root, such as a licence or CHANGELOG.md; may be repeated
    #[arg(long, value_name = "FILE")]
    include: Vec<PathBuf>,

    /// A link for the package's page
    #[arg(long, value_name = "URL")]
    website: Option<String>,

    /// The Thunderstore team that publishes Kennel, on which the package depends
    #[arg(long, value_name = "TEAM", default_value = DEFAULT_TEAM)]
    kennel_team: Team,
}

/// `origin` is the file that the guest's manifest came from.
pub fn write(
    args: &Args,
    guest: Vec<u8>,
    origin: &Path,
    output: Option<&Path>,
) -> Result<Vec<String>> {
    let icon = read(&args.icon, "icon", Icon::new)?;
    let readme = read(&args.readme, "readme", |bytes| Readme::new(&bytes))?;
    let mut package = Package::of_guest(guest, &args.kennel_team, icon, readme)?;
    package.name = args.name.clone().unwrap_or(package.name);
    package.website = args.website.clone().unwrap_or_default();
    for path in &args.include {
        package.papers.push(paper(path)?);
    }

    let output = output.map_or_else(|| package.file_name().into(), PathBuf::from);
    let (title, dependencies) = (
        format!("{} {}", package.name, package.version),
        package.dependencies.join(" and "),
    );
    let zip = package
        .into_zip()
        .with_context(|| format!("{} cannot go to Thunderstore", origin.display()))?;
    let write = || {
        let mut draft = files::draft_of(&output)?;
        draft.write_all(&zip)?;
        kennel_runtime::move_into_place(draft, &output)
    };
    write().with_context(|| format!("{} cannot be written", output.display()))?;
    let size = zip.len().div_ceil(1024);
    Ok(vec![
        format!("Packed {title} into {} ({size} KB).", output.display()),
        format!("It depends on {dependencies}."),
    ])
}

fn read<T>(path: &Path, option: &str, check: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    let bytes = files::read(path, MAX_FILE_BYTES)
        .with_context(|| format!("a package needs its {option}, which --{option} can name"))?;
    check(bytes).with_context(|| format!("{} cannot be the {option}", path.display()))
}

fn paper(path: &Path) -> Result<File> {
    let contents = files::read(path, MAX_FILE_BYTES)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((name.into(), contents))
}
