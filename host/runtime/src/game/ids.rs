//! Which ids and points the game may be given.

use kennel_abi::codec::{Visitor, Wire};
use kennel_abi::wit::types::{Error, Id, Vec3};

/// Twice the radius of the game's world, which leaves room for mods that enlarge it.
const WORLD_EDGE: f32 = 20_000.0;

/// The user of every id that the game has shown. Building a ZDOID adds its user to a 16-bit table for good, so a
/// made-up user must never get that far.
#[derive(Default)]
pub(crate) struct KnownIds {
    /// Sorted.
    users: Vec<i64>,
    /// Most objects of a world have the same.
    last_user: Option<i64>,
}

impl KnownIds {
    /// Notes each id in a value that has come from the game.
    #[inline]
    pub fn note(&mut self, value: &impl Wire) {
        value.visit(self);
    }

    #[inline]
    pub fn has(&self, id: &Id) -> bool {
        self.last_user == Some(id.user) || self.users.binary_search(&id.user).is_ok()
    }

    /// Checks each id and point in a value that is going to the game.
    #[inline]
    pub fn check(&self, value: &impl Wire) -> Result<(), Error> {
        Check::run(Some(self), value)
    }
}

impl Visitor for KnownIds {
    #[inline]
    fn id(&mut self, id: &Id) {
        if self.last_user != Some(id.user) {
            self.last_user = Some(id.user);
            if let Err(at) = self.users.binary_search(&id.user) {
                self.users.insert(at, id.user);
            }
        }
    }
}

#[inline]
pub(crate) fn check_points(value: &impl Wire) -> Result<(), Error> {
    Check::run(None, value)
}

struct Check<'a> {
    ids: Option<&'a KnownIds>,
    has_unknown_id: bool,
    outside: Option<Vec3>,
}

impl<'a> Check<'a> {
    #[inline]
    fn run(ids: Option<&'a KnownIds>, value: &impl Wire) -> Result<(), Error> {
        let mut check = Self {
            ids,
            has_unknown_id: false,
            outside: None,
        };
        value.visit(&mut check);
        match check.outside {
            _ if check.has_unknown_id => Err(Error::UnknownId),
            Some(Vec3 { x, y, z }) => Err(Error::Invalid(format!(
                "({x:?}, {y:?}, {z:?}) is not a point inside the world"
            ))),
            None => Ok(()),
        }
    }
}

impl Visitor for Check<'_> {
    #[inline]
    fn id(&mut self, id: &Id) {
        self.has_unknown_id |= self.ids.is_some_and(|ids| !ids.has(id));
    }

    /// NaN fails the comparison too.
    #[inline]
    fn point(&mut self, point: &Vec3) {
        if ![point.x, point.y, point.z]
            .iter()
            .all(|axis| axis.abs() <= WORLD_EDGE)
        {
            self.outside.get_or_insert(*point);
        }
    }
}
