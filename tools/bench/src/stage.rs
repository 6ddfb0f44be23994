//! Plays a benchmark's scenario, and reads the numbers out of its trace.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kennel_scenario::{Level, Mods, Observation, Runner, Scenario, Trace};
use tempfile::TempDir;

pub const ALL_FOUR: &str = r#"guests = ["leash", "heel", "husbandry", "passive"]"#;

/// A benchmark makes many calls within one frame, and none may be skipped.
pub const AMPLE_FUEL: &str = r#"settings.kennel."Limits.Fuel Per Frame" = 2000000000"#;

/// The methods that the loader patches. It logs an error for one that is missing here, which fails the benchmark.
const PATCHED: &str = "AddInstance AggravateAllInArea CustomFixedUpdate CustomLateUpdate Damage FindEnemy FixedUpdate \
    Flee Follow GetHoverName HandleRoutedRPC Interact IsValidRandomMovePoint OnNewConnection Procreate RPC_Damage \
    SetOwnerInternal TestShow UpdateAI UpdateCrosshair \
    UpdateHuds UpdateSummon UpdateTarget";

pub struct Stage {
    pub dist: PathBuf,
    pub is_brief: bool,
    runner: Runner,
    /// Where a scenario's paths lead.
    folder: TempDir,
    _leftover: kennel_scenario::Leftover,
}

impl Stage {
    pub fn new(dist: &Path, runner: Runner, is_brief: bool) -> Result<Self> {
        let folder = TempDir::with_prefix("kennel-bench-")?;
        let stage = Self {
            dist: dist.into(),
            is_brief,
            runner,
            _leftover: kennel_scenario::Leftover::at(folder.path()),
            folder,
        };
        for (name, built) in [
            ("Bench.dll", "Bench.dll"),
            ("bare.library", "libkennel_bare.so"),
        ] {
            let built = dist.join("bench").join(built);
            ensure!(
                built.is_file(),
                "{} is missing. The benchmarks run on Linux, from a whole build",
                built.display()
            );
            fs::copy(built, stage.folder.path().join(name))?;
        }
        fs::write(
            stage.folder.path().join("patchable.txt"),
            PATCHED.replace(' ', "\n"),
        )?;
        Ok(stage)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn pick<T>(&self, full: T, brief: T) -> T {
        if self.is_brief { brief } else { full }
    }

    /// Packs a guest, and returns its name for a scenario.
    pub fn add_guest(&self, name: &str, wasm: &[u8], manifest: &str) -> Result<String> {
        let name = format!("{name}.wasm");
        fs::write(
            self.folder.path().join(&name),
            kennel_pack::pack(wasm, manifest)?,
        )?;
        Ok(format!("{name:?}"))
    }

    /// `world` is a scenario without its player, and `player` holds more of that player's keys.
    pub fn play(&self, world: &str, player: &str, mods: Mods) -> Result<Played> {
        self.play_by_turns([(world, player, mods)]).map(|[it]| it)
    }

    /// For runs that are compared with each other.
    pub fn play_by_turns<const N: usize>(
        &self,
        plays: [(impl Display, impl Display, Mods); N],
    ) -> Result<[Played; N]> {
        let path = self.folder.path().join("bench.toml");
        let scenarios = plays.into_iter().map(|(world, player, mods)| {
            let text = format!(
                "{world}\n[[peer]]\nname = \"red\"\ngod = true\nfiles.\"plugins/Bench.dll\" = \"Bench.dll\"\n\
                 files.\"plugins/patchable.txt\" = \"patchable.txt\"\n{player}"
            );
            Ok((Scenario::parse(&text, &path, &self.dist)?, mods))
        });
        let mut traces = self
            .runner
            .traces_by_turns(&scenarios.collect::<Result<Vec<_>>>()?)?;
        // A guest that has faulted, or been skipped, costs less than one that works.
        for line in traces.iter().flat_map(Trace::lines) {
            if let Observation::Log { level, text, .. } = &line.what
                && (*level == Level::Error || text.contains("spent its fuel"))
            {
                bail!("the game logged: {text}");
            }
        }
        Ok(std::array::from_fn(|_| Played(traces.remove(0))))
    }
}

/// Console commands, as a scenario's events.
pub fn commands(time: u32, lines: &[&str]) -> String {
    lines
        .iter()
        .map(|line| format!("{{ time = {time}, console = {line:?} }},\n"))
        .collect()
}

/// The numbers of a console line that begins with these words.
pub fn numbers_after(start: &str, line: &Observation) -> Option<Vec<f64>> {
    let Observation::Console { text, .. } = line else {
        return None;
    };
    let rest = text.trim_start().strip_prefix(start)?.strip_prefix(' ')?;
    Some(rest.split(' ').map_while(|it| it.parse().ok()).collect())
}

pub struct Played(pub Trace);

impl Played {
    /// The numbers of each console line that begins with these words. There must be such a line.
    pub fn printed(&self, start: &str) -> Result<Vec<Vec<f64>>> {
        let lines: Vec<_> = self
            .0
            .lines()
            .iter()
            .filter_map(|line| numbers_after(start, &line.what))
            .collect();
        ensure!(
            lines.last().is_some_and(|last| !last.is_empty()),
            "the game printed no \"{start}\""
        );
        Ok(lines)
    }

    pub fn last(&self, start: &str) -> Result<Vec<f64>> {
        Ok(self.printed(start)?.pop().unwrap_or_default())
    }

    /// A number from each line after that time that has one.
    pub fn after(&self, time: u32, pick: impl Fn(&Observation) -> Option<f64>) -> Vec<f64> {
        let lines = self
            .0
            .lines()
            .iter()
            .filter(|line| line.t > f64::from(time));
        lines.filter_map(|line| pick(&line.what)).collect()
    }

    pub fn count_logged(&self, phrase: &str) -> usize {
        let has_phrase = |what: &Observation| matches!(what, Observation::Log { text, .. } if text.contains(phrase));
        self.0
            .lines()
            .iter()
            .filter(|line| has_phrase(&line.what))
            .count()
    }
}
