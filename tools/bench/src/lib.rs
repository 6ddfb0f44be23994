//! `kennel bench`: each of Kennel's costs beside its baseline, measured in the arena through the shipped loader.
//! `docs/performance.md` has the method.

mod calls;
mod chart;
mod figure;
mod frames;
mod household;
mod lifecycle;
mod powers;
mod stage;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use kennel_scenario::{RealParts, Runner};

use figure::Figure;
use stage::Stage;

#[derive(clap::Args)]
pub struct Args {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Run only this benchmark. May be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<Benchmark>,
    /// Draw each figure as a share of its target
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// Take few samples and small herds. This shows that the benchmarks run, and its times mean little
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    pub real: RealParts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Benchmark {
    /// One call of the hook `follow`
    Follow,
    /// A hook that no guest wants
    Unwanted,
    /// A frame with 120 creatures and all four guests
    Frame,
    /// leash, beside the same rules in C#
    Leash,
    /// Large herds, far off and around the player
    Herd,
    /// Managed allocation in each hook
    Allocation,
    /// A hot swap
    Swap,
    /// The start, in time and memory
    Start,
    /// 100 guests on one hook
    Many,
    /// One call of a point
    Point,
    /// A search for the objects around a place
    Near,
    /// An override that stands
    Override,
    /// Watching a large folder
    Watch,
    /// auto-fuel and pantry in a large base
    Base,
}

/// These are short, and suffer more than their baselines from a busy spell of the machine. So they are also measured
/// before all the others, and after them.
const FICKLE: [Benchmark; 3] = [Benchmark::Frame, Benchmark::Swap, Benchmark::Start];

impl Benchmark {
    fn measure(self, stage: &Stage) -> Result<Vec<Figure>> {
        let name = format!("{self:?}").to_lowercase();
        eprintln!("   Measuring {name}");
        let measure = match self {
            Self::Follow => calls::follow,
            Self::Unwanted => calls::unwanted,
            Self::Frame => frames::busy,
            Self::Leash => frames::leash,
            Self::Herd => frames::herds,
            Self::Allocation => calls::allocation,
            Self::Swap => lifecycle::swap,
            Self::Start => lifecycle::start,
            Self::Many => calls::many,
            Self::Point => powers::point,
            Self::Near => powers::near,
            Self::Override => powers::standing_override,
            Self::Watch => household::watching,
            Self::Base => household::base,
        };
        measure(stage).with_context(|| format!("the benchmark {name} failed"))
    }
}

/// Returns the lines to print. A target that is missed is a figure like any other, and no error.
pub fn run(args: &Args, dist: &Path, runner: Runner) -> Result<Vec<String>> {
    if let Some(path) = &args.chart {
        kennel_scenario::outputs::SVG.check("--chart", path)?;
    }
    let stage = Stage::new(dist, runner, args.brief)?;
    let is_wanted = |each: &&Benchmark| args.only.is_empty() || args.only.contains(each);
    let wanted = Benchmark::value_variants().iter().filter(is_wanted);
    let fickle = wanted
        .clone()
        .filter(|it| FICKLE.contains(it) && !args.brief);
    let mut rounds: BTreeMap<Benchmark, Vec<Vec<Figure>>> = BTreeMap::new();
    for &benchmark in fickle.clone().chain(wanted).chain(fickle) {
        let round = benchmark.measure(&stage)?;
        rounds.entry(benchmark).or_default().push(round);
    }
    let figures = Vec::from_iter(rounds.into_values().flat_map(figure::middle_of));
    if let Some(path) = &args.chart {
        std::fs::write(path, chart::draw(&figures))
            .with_context(|| format!("{} cannot be written", path.display()))?;
    }
    if args.brief {
        eprintln!(
            "With --brief, only the counts mean anything. The times, and their verdicts, do not."
        );
    }
    let text = match args.json {
        true => serde_json::to_string_pretty(&figures)?,
        false => figure::table(&figures),
    };
    Ok(text.lines().map(Into::into).collect())
}
