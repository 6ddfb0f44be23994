//! Reads a scenario file, and refuses anything in it that could not run as written.

mod areas;
mod bounds;
mod creatures;
mod events;
mod expectations;
mod files;
mod names;
mod peers;
mod presence;
mod reader;
mod sharing;

use crate::expect::{Counter, Expectation};
use crate::scenario::{Scenario, frame_at};
use anyhow::{Context, Result, ensure};
use files::Files;
use names::Names;
use reader::{Field, Source, Table};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MOST_BYTES: u64 = 1 << 20;
const MOST_SECONDS: f64 = 7200.0;
/// The trace is held in memory.
const MOST_SAMPLES: f64 = 2_000_000.0;
const USUAL_SAMPLE_SECONDS: f64 = 0.1;
const MOST_FILLERS: u64 = 500_000;

const KEYS: &[&str] = &[
    "title",
    "seconds",
    "seed",
    "global_keys",
    "latency_ms",
    "sample",
    "filler",
    "counters",
    "timing",
    "solid",
    "crossplay",
    "peer",
    "creature",
    "area",
    "event",
    "expect",
];

impl Scenario {
    /// Reads and checks a scenario file. Bundled guests are looked up in `dist/guests`.
    pub fn load(path: &Path, dist: &Path) -> Result<Scenario> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read the scenario {}", path.display()))?;
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "{}: a scenario may be at most 1 MiB",
            path.display()
        );
        Scenario::parse(&kennel_cfg::decode(&bytes), path, dist)
    }

    /// Reads `text` as if it were the file at `path`, which need not exist.
    pub fn parse(text: &str, path: &Path, dist: &Path) -> Result<Scenario> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let source = Source::new(path, &text);
        let document = source.parse()?;
        let root = Table::root(&source, document.get_ref());
        root.allow_only(KEYS)?;

        let length = root.require("seconds")?;
        let seconds = length.number(0.0..=MOST_SECONDS)?;
        let latency = root.optional("latency_ms", |latency| latency.number(0.0..=60_000.0))?;
        let filler = root.optional("filler", |count| count.whole(0..=MOST_FILLERS))?;
        let sample = root.optional("sample", |each| each.number(USUAL_SAMPLE_SECONDS..=600.0))?;
        let sample = sample.unwrap_or(USUAL_SAMPLE_SECONDS);

        let mut names = Names::default();
        let mut files = Files::new(path, dist);
        peers::declare(root, &mut names)?;
        let areas = areas::read(root, &names)?;
        let mut peers = peers::read(root, &areas, &mut files)?;
        let creatures = creatures::read(root, &mut names, &areas)?;
        let longest = MOST_SAMPLES * sample / (creatures.len() + peers.len()) as f64;
        if seconds > longest {
            let (longest, count) = (longest.floor(), creatures.len());
            return Err(length.must_be(format!("at most {longest} with {count} creatures")));
        }
        let events = events::read(root, seconds, &names, &areas, &mut files)?;
        presence::check(root, &mut peers, &events)?;
        sharing::read(root, &mut peers, &events, &mut files)?;
        files.check_mentions()?;
        let expectations = expectations::read(root, seconds, &names, &areas)?;
        let counters = || expectations.iter().filter_map(Expectation::counter);
        let asked = |key| anyhow::Ok(root.optional(key, Field::flag)? == Some(true));

        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let title = root.optional("title", Field::text)?.unwrap_or(&stem);
        let global_keys = root.list("global_keys")?.into_iter();
        Ok(Scenario {
            path: path.to_owned(),
            title: title.to_owned(),
            seconds,
            seed: root
                .optional("seed", |seed| seed.whole(0..=u64::MAX))?
                .unwrap_or(1),
            global_keys: global_keys
                .map(|key| Ok(key.text()?.to_owned()))
                .collect::<Result<_>>()?,
            latency_ms: latency.unwrap_or(0.0).round() as u32,
            sample_frames: frame_at(sample),
            filler: filler.unwrap_or(0) as u32,
            counters: asked("counters")? || counters().any(|counter| !counter.is_timing()),
            timing: asked("timing")? || counters().any(Counter::is_timing),
            solid: asked("solid")?,
            crossplay: asked("crossplay")?,
            peers,
            creatures,
            areas,
            events,
            expectations,
        })
    }
}
