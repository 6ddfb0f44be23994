//! `kennel:game/probes`. A probe's cost grows with its size, and its fuel does not.

use kennel_abi::wit::types::Vec3;

use super::import::{Result, require};

const MAX_SIZE: f32 = 50.0;
const MAX_LINE: f32 = 200.0;

pub(super) fn is_body(radius: &f32, height: &f32) -> Result<()> {
    let is_size = |size: &f32| (0.0..=MAX_SIZE).contains(size);
    require(
        is_size(radius) && is_size(height),
        "a radius or height is from 0 to 50 m",
    )
}

pub(super) fn is_depth(depth: &f32) -> Result<()> {
    require(
        (0.0..=MAX_LINE).contains(depth),
        "a depth is from 0 to 200 m",
    )
}

pub(super) fn is_line(start: &Vec3, end: &Vec3) -> Result<()> {
    require(
        start.distance(*end) <= MAX_LINE,
        "a probe reaches 200 m at most",
    )
}
