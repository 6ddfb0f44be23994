//! Objects by kind and place, so that counting a pen does not depend on the size of the world.

use std::collections::BTreeMap;

use kennel::prelude::*;
use kennel::zdo::Found;

const STRIP_METRES: f32 = 16.0;

/// Ordered by kind and then from west to east, so that a query reads one strip of one kind.
pub struct Grid<T>(BTreeMap<(Prefab, i32), Strip<T>>);

type Strip<T> = Vec<(Id, Vec3, T)>;

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Grid<T> {
    /// For an object that is known to be new.
    pub fn add(&mut self, id: Id, prefab: Prefab, position: Vec3, value: T) {
        let strip = self.0.entry((prefab, strip(position.x))).or_default();
        strip.push((id, position, value));
    }

    /// Replaces what was there for the same object in the same place.
    pub fn insert(&mut self, id: Id, prefab: Prefab, position: Vec3, value: T) {
        if let Some(strip) = self.0.get_mut(&(prefab, strip(position.x))) {
            strip.retain(|(other, ..)| *other != id);
        }
        self.add(id, prefab, position, value);
    }

    /// How many there are of each kind.
    pub fn heads(&self) -> BTreeMap<Prefab, usize> {
        let mut heads = BTreeMap::new();
        for ((prefab, _), strip) in &self.0 {
            *heads.entry(*prefab).or_default() += strip.len();
        }
        heads
    }

    pub fn of(
        &self,
        is_wanted: impl Fn(Prefab) -> bool + Clone,
    ) -> impl Iterator<Item = Found> + Clone {
        let strips = self.0.iter().filter(move |((kind, _), _)| is_wanted(*kind));
        strips.flat_map(|(&(prefab, _), strip)| {
            strip.iter().map(move |&(id, position, _)| Found {
                id,
                prefab,
                position,
            })
        })
    }

    pub fn near(&self, prefab: Prefab, centre: Vec3, range: f32) -> impl Iterator<Item = &T> {
        self.places_near(prefab, centre, range)
            .map(|(_, value)| value)
    }

    /// As the game measures: in three dimensions, and with no limit if the range is not above 0.
    pub fn places_near(
        &self,
        prefab: Prefab,
        centre: Vec3,
        range: f32,
    ) -> impl Iterator<Item = (Vec3, &T)> {
        let range = if range > 0.0 { range } else { f32::INFINITY };
        let strips = (prefab, strip(centre.x - range))..=(prefab, strip(centre.x + range));
        (self.0.range(strips))
            .flat_map(|(_, strip)| strip)
            .filter(move |(_, position, _)| position.distance(centre) <= range)
            .map(|(_, position, value)| (*position, value))
    }
}

fn strip(x: f32) -> i32 {
    (x / STRIP_METRES).floor() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_a_walk_over_everything_finds() {
        let things: Vec<(u32, Prefab, Vec3)> = (0..600)
            .map(|n| {
                let along = |step: u32, span: u32| (n * step % span) as f32 - (span / 2) as f32;
                let position = Vec3::new(along(37, 101), along(5, 13), along(11, 53));
                (n, n as Prefab % 2, position)
            })
            .collect();
        let mut grid = Grid::default();
        for &(number, prefab, position) in things.iter().chain(&things) {
            grid.insert(Id { user: 1, number }, prefab, position, number);
        }
        for (_, prefab, centre) in &things[..50] {
            for range in [-1.0, 0.0, 3.0, 10.0, 40.0] {
                let walked = things.iter().filter(|(_, kind, position)| {
                    kind == prefab && (range <= 0.0 || position.distance(*centre) <= range)
                });
                assert_eq!(grid.near(*prefab, *centre, range).count(), walked.count());
            }
        }
    }
}
