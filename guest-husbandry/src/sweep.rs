//! Goes round the whole world for unattended tames, at a fixed cost per frame.
//!
//! A pass scans, and visits what it finds. Courting comes last, when every pen has been counted.

use std::fmt;

use kennel::prelude::*;
use kennel::zdo::Found;

use crate::Settings;
use crate::clocks::Clocks;
use crate::grid::Grid;
use crate::record::Record;
use crate::species::{self, Breeding, Catalogue, Species};
use crate::upkeep::{self, Courtship, Standing, Suitor};

/// A frame either scans this far, or tends this many animals. Either costs less than 0.1 ms.
const STEPS_PER_FRAME: u32 = 500;
const ANIMALS_PER_FRAME: usize = 8;
/// The most that the host scans for at once. More species take several laps.
const PREFABS_PER_LAP: usize = 256;
/// When the host's allowance of bytes is spent, the sweep waits this long, and then takes that animal again.
const SECONDS_OUT_OF_BYTES: f64 = 0.25;
/// In a small world the sweep rests for most of this time.
const SECONDS_BETWEEN_STARTS: f64 = 5.0;

#[derive(Default)]
pub struct Sweep {
    pub clocks: Clocks,
    /// As the last whole pass found it.
    pub herd: Grid<Standing>,
    pass: Option<Pass>,
    next_start: f64,
    passes: u64,
    last: Tally,
    healings: u64,
    love_points: u64,
    pregnancies: u64,
    refused_writes: u64,
}

#[derive(Default)]
struct Pass {
    began: f64,
    lap: usize,
    cursor: u64,
    steps: u64,
    unvisited: Vec<Found>,
    herd: Grid<Standing>,
    suitors: Vec<Found>,
    tally: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    tames: u32,
    unattended: u32,
    seconds: f64,
}

/// A write has to wait for the allowance to refill.
struct OutOfBytes;

/// What holds for all of one frame's work.
struct Frame<'a> {
    settings: &'a Settings,
    catalogue: &'a Catalogue,
    now: f64,
}

impl Sweep {
    pub fn has_been_round(&self) -> bool {
        self.passes > 0
    }

    /// One frame's work.
    pub fn advance(&mut self, settings: &Settings, catalogue: &Catalogue) {
        let now = host::uptime();
        if now < self.next_start {
            return;
        }
        let frame = Frame {
            settings,
            catalogue,
            now,
        };
        let mut pass = self.pass.take().unwrap_or_else(|| Pass {
            began: now,
            ..Pass::default()
        });
        if !pass.unvisited.is_empty() {
            for found in take_some(&mut pass.unvisited) {
                if self.visit(&frame, &mut pass, found).is_err() {
                    pass.unvisited.push(found);
                    self.next_start = now + SECONDS_OUT_OF_BYTES;
                }
            }
        } else if let Some(prefabs) = catalogue.prefabs().chunks(PREFABS_PER_LAP).nth(pass.lap) {
            // Half a count could breed a pen past its cap, so a pass that fails is given up.
            if pass.scan(prefabs).is_err() {
                self.next_start = now + SECONDS_BETWEEN_STARTS;
                return;
            }
        } else if !pass.suitors.is_empty() {
            // Looking for a fence is a frame's work by itself.
            let mut has_looked = false;
            for _ in 0..ANIMALS_PER_FRAME {
                if !has_looked
                    && let Some(found) = pass.suitors.pop()
                    && (self.court(&frame, &mut pass.herd, found, &mut has_looked)).is_err()
                {
                    pass.suitors.push(found);
                    self.next_start = now + SECONDS_OUT_OF_BYTES;
                    break;
                }
            }
        } else {
            return self.finish(&frame, pass);
        }
        self.pass = Some(pass);
    }

    fn visit(&mut self, frame: &Frame, pass: &mut Pass, found: Found) -> Result<(), OutOfBytes> {
        let Some(species) = frame.catalogue.get(found.prefab) else {
            return Ok(());
        };
        let (offline, record) = (&frame.settings.offline, Record(found.id));
        let is_tamed = species.health.is_some() && record.is_tamed();
        let is_unattended = is_tamed && record.is_unattended();
        if is_unattended {
            self.heal(frame, record, species)?;
        }
        let standing = record.standing(species, is_tamed, offline.offline_hunger);
        (pass.herd).insert(found.id, found.prefab, found.position, standing);
        pass.tally.tames += u32::from(is_tamed);
        if !is_unattended {
            self.clocks.stop(found.id);
            return Ok(());
        }
        pass.tally.unattended += 1;

        let clock = self.clocks.of(found.id, frame.now);
        if !offline.offline_breeding || species.breeding.is_none() || standing != Standing::Ready {
            clock.spend_rounds(frame.now, offline.courting_interval);
        } else if clock.rounds_due(frame.now, offline.courting_interval) > 0 {
            pass.suitors.push(found);
        }
        Ok(())
    }

    fn heal(&mut self, frame: &Frame, record: Record, species: &Species) -> Result<(), OutOfBytes> {
        let offline = &frame.settings.offline;
        let clock = self.clocks.of(record.0, frame.now);
        let health = offline.offline_healing.then(|| record.health()).flatten();
        let healed = health.and_then(|health| {
            let max_health = record.max_health().or(species.health)?;
            let seconds = frame.now - clock.healed;
            upkeep::healed(health, max_health, offline.heal_per_second, seconds)
        });
        match healed.map_or(Ok(()), |health| record.set_health(health)) {
            Ok(()) => {
                self.healings += u64::from(healed.is_some());
                clock.healed = frame.now;
            }
            Err(Error::Limit(_)) => return Err(OutOfBytes),
            // The clock stands, and the next pass makes up for it.
            Err(_) => self.refused_writes += 1,
        }
        Ok(())
    }

    fn court(
        &mut self,
        frame: &Frame,
        herd: &mut Grid<Standing>,
        found: Found,
        has_looked: &mut bool,
    ) -> Result<(), OutOfBytes> {
        let (settings, record) = (frame.settings, Record(found.id));
        let species = frame.catalogue.get(found.prefab);
        let Some((species, rules)) = species.and_then(|it| Some((it, it.breeding?))) else {
            return Ok(());
        };
        // A player may have come by since the visit.
        if !record.is_unattended()
            || record.standing(species, true, settings.offline.offline_hunger) != Standing::Ready
        {
            self.clocks.stop(found.id);
            return Ok(());
        }
        let clock = self.clocks.of(found.id, frame.now);
        let rounds = clock.rounds_due(frame.now, settings.offline.courting_interval);
        if rounds == 0 {
            return Ok(());
        }

        let suitor = Suitor {
            prefab: found.prefab,
            position: found.position,
            love_points: record.love_points(),
        };
        let cap = rules.cap.lowered_to(settings.breeding.soft_cap);
        let is_open = |from, to| {
            *has_looked = true;
            upkeep::is_unfenced(from, to)
        };
        let written =
            match upkeep::court(&suitor, rounds, &Breeding { cap, ..rules }, herd, is_open) {
                Courtship::Nothing => Ok(()),
                Courtship::Points(points) => record.set_love_points(points).map(|()| {
                    self.love_points += u64::from(points > suitor.love_points) * rounds as u64;
                }),
                Courtship::Conceives => record.conceive().map(|()| {
                    herd.insert(found.id, found.prefab, found.position, Standing::Pregnant);
                    self.pregnancies += 1;
                    if settings.advanced.verbose {
                        let animal = species::describe(found.prefab, found.position);
                        log!(Info, "{animal} has conceived.");
                    }
                }),
            };
        if matches!(written, Err(Error::Limit(_))) {
            return Err(OutOfBytes);
        }
        clock.spend_rounds(frame.now, settings.offline.courting_interval);
        self.refused_writes += u64::from(written.is_err());
        Ok(())
    }

    fn finish(&mut self, frame: &Frame, pass: Pass) {
        let advanced = &frame.settings.advanced;
        (self.clocks).forget(pass.began, frame.now, advanced.forget_after);
        self.next_start = pass.began + SECONDS_BETWEEN_STARTS;
        (self.passes, self.herd) = (self.passes + 1, pass.herd);
        self.last = Tally {
            seconds: frame.now - pass.began,
            ..pass.tally
        };
        if advanced.verbose {
            log!(Info, "Pass {} {}.", self.passes, self.last);
        }
    }
}

impl Pass {
    fn scan(&mut self, prefabs: &[Prefab]) -> Result<(), Error> {
        let slice = zdo::scan(self.cursor, prefabs, STEPS_PER_FRAME)?;
        (self.unvisited, self.cursor) = (slice.found, slice.next);
        self.steps += u64::from(STEPS_PER_FRAME);
        self.lap += usize::from(slice.next == 0);
        Ok(())
    }
}

fn take_some(queue: &mut Vec<Found>) -> Vec<Found> {
    queue.split_off(queue.len().saturating_sub(ANIMALS_PER_FRAME))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "found {} tames, {} unattended, in {:.1} s",
            self.tames, self.unattended, self.seconds
        )
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.pass {
            Some(pass) => write!(f, "{} steps into pass {}", pass.steps, self.passes + 1)?,
            None => write!(f, "resting before pass {}", self.passes + 1)?,
        }
        if self.passes > 0 {
            write!(f, "; the last {}", self.last)?;
        }
        write!(
            f,
            ".\nUpkeep: {} clocks; {} healings, {} love points, {} pregnancies, {} writes refused",
            self.clocks.len(),
            self.healings,
            self.love_points,
            self.pregnancies,
            self.refused_writes
        )
    }
}
