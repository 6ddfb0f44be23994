//! Remembers where there is no hazard at all, so that most ways need no probes.

use std::collections::BTreeMap;

use crate::Vec3;
use crate::probes::{self, Hazards};
use crate::safety::SEA;

/// The world is cut into cells, each of four by four of the squares that `probes::terrain_hazards` tells of.
const SQUARE: f32 = 4.0;
const CELL: f32 = 4.0 * SQUARE;
const STOREY: f32 = 8.0;
/// Seconds for which an answer stands. One that only sends the asker back to its probes may stand longer.
const CLEAR_FOR: f64 = 0.5;
const HARMFUL_FOR: f64 = 4.0;
const TERRAIN_FOR: f64 = 30.0;
const CELLS_PER_FRAME: u8 = 10;
const SQUARES_PER_FRAME: u8 = 2;
/// A larger area is not worth the asking.
const WIDEST: f32 = 2.0 * CELL;

/// A first test, before a [`Scout`](crate::safety::Scout)'s. It spends up to a million fuel in a frame, and usually none.
///
/// It learns of a new fire, trap or smoke within half a second, and of a newly dug pond within half a minute.
#[derive(Default)]
pub struct SafeGround {
    cells: BTreeMap<u64, Cell>,
    frame: f64,
    cells_left: u8,
    squares_left: u8,
    next_tidy: f64,
}

#[derive(Default)]
struct Cell {
    near: Option<Hazards>,
    near_until: f64,
    /// Each has a bit for each square.
    dry: u16,
    without_lava: u16,
    is_fresh: u16,
    fresh_until: f64,
}

impl SafeGround {
    /// Whether none of the `shunned` hazards is within `margin` metres of the rectangle between two points, on the
    /// level of the first. False means only that it cannot be sure. `now` is the uptime.
    pub fn covers(
        &mut self,
        from: Vec3,
        to: Vec3,
        margin: f32,
        shunned: Hazards,
        now: f64,
    ) -> bool {
        // In a cellar or a cave the terrain says nothing of the water.
        if from.y <= SEA {
            return false;
        }
        if now != self.frame {
            self.begin_frame(now);
        }
        // The terrain is known at whole metres, and is a slope between them.
        let margin = margin + 1.0;
        let squares = |a: f32, b: f32| {
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            let square = |metres: f32| (metres * SQUARE.recip()).floor() as i32;
            (high - low + 2.0 * margin <= WIDEST)
                .then(|| (square(low - margin), square(high + margin)))
        };
        let Some(((west, east), (south, north))) = squares(from.x, to.x).zip(squares(from.z, to.z))
        else {
            return false;
        };
        let storey = (from.y * STOREY.recip() + 0.5).floor() as i32;
        for row in south >> 2..=north >> 2 {
            for column in west >> 2..=east >> 2 {
                let wanted = squares_between(
                    west - 4 * column,
                    east - 4 * column,
                    south - 4 * row,
                    north - 4 * row,
                );
                if !self.is_clear([column, storey, row], wanted, shunned) {
                    return false;
                }
            }
        }
        true
    }

    /// Whether this frame may be unable to afford another small area. One who can wait for the next frame should.
    pub fn is_spent(&self, now: f64) -> bool {
        now == self.frame && self.cells_left < 4
    }

    fn begin_frame(&mut self, now: f64) {
        (self.frame, self.cells_left, self.squares_left) =
            (now, CELLS_PER_FRAME, SQUARES_PER_FRAME);
        if now >= self.next_tidy {
            self.next_tidy = now + TERRAIN_FOR;
            self.cells
                .retain(|_, cell| now < cell.near_until + TERRAIN_FOR);
        }
    }

    fn is_clear(&mut self, place: [i32; 3], wanted: u16, shunned: Hazards) -> bool {
        let key = place
            .iter()
            .fold(0, |key, it| key << 16 | u64::from(*it as u16));
        let (cell, now) = (self.cells.entry(key).or_default(), self.frame);
        let corner = || {
            Vec3::new(
                place[0] as f32 * CELL,
                place[1] as f32 * STOREY,
                place[2] as f32 * CELL,
            )
        };
        if now >= cell.near_until {
            if self.cells_left == 0 {
                return false;
            }
            self.cells_left -= 1;
            cell.near =
                probes::hazards_near(corner() + Vec3::new(CELL / 2.0, 0.0, CELL / 2.0), CELL).ok();
            let is_clear = cell.near.is_some_and(|it| !it.intersects(shunned));
            cell.near_until = now + if is_clear { CLEAR_FOR } else { HARMFUL_FOR };
        }
        if cell.near.is_none_or(|it| it.intersects(shunned)) {
            return false;
        }
        if now >= cell.fresh_until {
            (cell.is_fresh, cell.fresh_until) = (0, now + TERRAIN_FOR);
        }
        // A square's last answer stands until a frame can afford the next.
        while wanted & !cell.is_fresh != 0 && self.squares_left > 0 {
            self.squares_left -= 1;
            cell.survey(corner(), (wanted & !cell.is_fresh).trailing_zeros());
        }
        let lacks = |hazard, squares: u16| !shunned.contains(hazard) || wanted & !squares == 0;
        lacks(Hazards::WATER, cell.dry) && lacks(Hazards::LAVA, cell.without_lava)
    }
}

impl Cell {
    fn survey(&mut self, corner: Vec3, square: u32) {
        let offset = Vec3::new((square % 4) as f32, 0.0, (square / 4) as f32) * SQUARE;
        let found = probes::terrain_hazards(corner + offset).unwrap_or(Hazards::all());
        let bit_unless = |hazard| u16::from(!found.contains(hazard)) << square;
        self.dry = self.dry & !(1 << square) | bit_unless(Hazards::WATER);
        self.without_lava = self.without_lava & !(1 << square) | bit_unless(Hazards::LAVA);
        self.is_fresh |= 1 << square;
    }
}

/// The bits of a cell's squares in these columns and rows, which count from its corner and may reach past it.
fn squares_between(west: i32, east: i32, south: i32, north: i32) -> u16 {
    let columns: u16 = 0xF << west.max(0) & 0xF >> (3 - east).max(0);
    let rows: u16 = 0x1111 << (4 * south.max(0)) & 0x1111 >> (4 * (3 - north).max(0));
    columns * rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_never_sure_of_a_place_below_the_sea() {
        let cellar = Vec3::new(0.0, SEA - 2.0, 0.0);
        assert!(!SafeGround::default().covers(cellar, cellar, 1.0, Hazards::WATER, 1.0));
    }

    #[test]
    fn a_rectangle_has_the_bits_of_just_its_squares() {
        let spans = || (-2..4).flat_map(|low| (low.max(0)..6).map(move |high| (low, high)));
        for ((west, east), (south, north)) in
            spans().flat_map(|it| spans().map(move |other| (it, other)))
        {
            let is_in = |bit: &i32| {
                (west..=east).contains(&(bit % 4)) && (south..=north).contains(&(bit / 4))
            };
            let expected = (0..16).filter(is_in).fold(0, |bits, bit| bits | 1 << bit);
            assert_eq!(squares_between(west, east, south, north), expected);
        }
    }
}
