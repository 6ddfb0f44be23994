//! `kennel:game/probes`

use kennel_abi::{self as abi, Segment, Volume, query};

use super::state::{InstanceState, Result, point, require};
use crate::game::bindings::wit::probes::{Hazards, Host};
use crate::game::bindings::wit::types::Vec3;

// A probe's cost grows with its size, and its fuel does not.
const MAX_SIZE: f32 = 50.0;
const MAX_LINE: f32 = 200.0;

const HAZARDS: [(Hazards, abi::Hazards); 5] = [
    (Hazards::FIRE, abi::Hazards::FIRE),
    (Hazards::LAVA, abi::Hazards::LAVA),
    (Hazards::WATER, abi::Hazards::WATER),
    (Hazards::SMOKE, abi::Hazards::SMOKE),
    (Hazards::TRAP, abi::Hazards::TRAP),
];

impl Host for InstanceState {
    fn is_loaded(&mut self, at: Vec3) -> Result<bool> {
        self.ask::<query::IsLoaded>(&point(at)?)
    }

    fn floor_below(&mut self, at: Vec3, depth: f32) -> Result<Option<f32>> {
        require(depth >= 0.0, "a depth is 0 or more")?;
        self.query_optional::<query::Floor>(
            &segment(
                at,
                Vec3 {
                    y: at.y - depth,
                    ..at
                },
            )?,
            &[],
        )
    }

    fn hazards_at(&mut self, at: Vec3, radius: f32, height: f32) -> Result<Hazards> {
        let bits = self.query::<query::HazardsAt>(&volume(at, radius, height)?, &[])?;
        Ok(HAZARDS
            .iter()
            .filter(|(_, bit)| bits.0 & bit.0 != 0)
            .fold(Hazards::empty(), |all, (hazard, _)| all | *hazard))
    }

    fn has_room(&mut self, at: Vec3, radius: f32, height: f32) -> Result<bool> {
        self.ask::<query::HasRoom>(&volume(at, radius, height)?)
    }

    fn is_clear(&mut self, start: Vec3, end: Vec3) -> Result<bool> {
        self.ask::<query::IsClear>(&segment(start, end)?)
    }

    fn has_access(&mut self, at: Vec3) -> Result<bool> {
        self.ask::<query::HasAccess>(&point(at)?)
    }
}

fn volume(at: Vec3, radius: f32, height: f32) -> Result<Volume> {
    require(
        [radius, height]
            .iter()
            .all(|size| (0.0..=MAX_SIZE).contains(size)),
        "a radius or height is from 0 to 50 m",
    )?;
    Ok(Volume {
        point: point(at)?,
        radius,
        height,
    })
}

fn segment(start: Vec3, end: Vec3) -> Result<Segment> {
    let (start, end) = (point(start)?, point(end)?);
    require(
        start.distance(end) <= MAX_LINE,
        "a probe reaches 200 m at most",
    )?;
    Ok(Segment { start, end })
}
