//! The Rust form of `wit/`, and conversions to it from the game's plain structs.

use kennel_abi::{self as abi, Status};

mod generated {
    wasmtime::component::bindgen!({
        path: "../../wit",
        world: "everything",
        imports: { default: trappable },
        trappable_error_type: { "kennel:game/types.error" => crate::game::bindings::generated::Refusal },
        additional_derives: [PartialEq],
    });

    /// Why an import did not do what it was asked.
    pub enum Refusal {
        /// The guest is told, and carries on.
        Told(kennel::game::types::Error),
        Fault(wasmtime::Error),
    }
}

pub(crate) use generated::exports::kennel::game as hooks;
pub(crate) use generated::kennel::game as wit;
pub(crate) use generated::{Everything, Refusal};

use wit::types::{Character, Damage, Error, Hit, Id, Role, State, Vec3};

/// The newest version of `kennel:game` that this host serves.
pub(crate) const WIT_VERSION: kennel_manifest::Version = kennel_manifest::Version::new(0, 1, 0);

/// Twice the radius of the game's world, which leaves room for mods that enlarge it.
const WORLD_EDGE: f32 = 20_000.0;

const ROLES: [(Role, abi::Roles); 4] = [
    (Role::Wild, abi::Roles::WILD),
    (Role::Parked, abi::Roles::PARKED),
    (Role::Following, abi::Roles::FOLLOWING),
    (Role::Player, abi::Roles::PLAYER),
];

const STATES: [(State, abi::State); 6] = [
    (State::ALERTED, abi::State::ALERTED),
    (State::ASLEEP, abi::State::ASLEEP),
    (State::RIDDEN, abi::State::RIDDEN),
    (State::HAS_TARGET, abi::State::HAS_TARGET),
    (State::DEAD, abi::State::DEAD),
    (State::RUN_HERE, abi::State::RUN_HERE),
];

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Told(error)
    }
}

impl From<wasmtime::Error> for Refusal {
    fn from(fault: wasmtime::Error) -> Self {
        Self::Fault(fault)
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Self {
        Self::Told(match status {
            Status::UNKNOWN_ID => Error::UnknownId,
            Status::WRONG_KIND => Error::WrongKind,
            Status::NOT_RUN_HERE => Error::NotRunHere,
            _ => Error::Unavailable,
        })
    }
}

pub(crate) fn role_bits(roles: &[Role]) -> abi::Roles {
    abi::Roles(
        ROLES
            .iter()
            .filter(|(role, _)| roles.contains(role))
            .map(|(_, bit)| bit.0)
            .sum(),
    )
}

pub(crate) fn state_bits(states: State) -> abi::State {
    abi::State(
        STATES
            .iter()
            .filter(|(state, _)| states.contains(*state))
            .map(|(_, bit)| bit.0)
            .sum(),
    )
}

pub(crate) fn optional(actor: &abi::Actor) -> Option<Character> {
    actor.id.is_present().then(|| actor.into())
}

impl Vec3 {
    /// A guest's point as the game may be given it. NaN fails the comparison too.
    pub(crate) fn inside_world(self) -> Result<abi::Vec3, String> {
        let Vec3 { x, y, z } = self;
        if [x, y, z].iter().all(|axis| axis.abs() <= WORLD_EDGE) {
            return Ok(abi::Vec3 { x, y, z });
        }
        Err(format!(
            "({x:?}, {y:?}, {z:?}) is not a point inside the world"
        ))
    }
}

impl From<abi::Vec3> for Vec3 {
    fn from(abi::Vec3 { x, y, z }: abi::Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<abi::Id> for Id {
    fn from(id: abi::Id) -> Self {
        Self {
            user: id.user,
            number: id.number,
        }
    }
}

impl From<&abi::Actor> for Character {
    #[inline]
    fn from(actor: &abi::Actor) -> Self {
        let states = STATES.iter().filter(|(_, bit)| actor.state.0 & bit.0 != 0);
        Self {
            id: actor.id.into(),
            prefab: actor.prefab,
            position: actor.position.into(),
            role: ROLES
                .iter()
                .find(|(_, bit)| *bit == actor.role)
                .map_or(Role::Wild, |(role, _)| *role),
            state: states.fold(State::empty(), |all, (state, _)| all | *state),
        }
    }
}

impl From<&abi::Hit> for Hit {
    fn from(hit: &abi::Hit) -> Self {
        Self {
            victim: (&hit.victim).into(),
            attacker: optional(&hit.attacker),
            damage: hit.damage.into(),
        }
    }
}

macro_rules! both_ways {
    ($one:ty, $other:ty, { $($field:ident),* }) => {
        impl From<$one> for $other {
            fn from(value: $one) -> Self {
                Self { $($field: value.$field.into()),* }
            }
        }

        impl From<$other> for $one {
            fn from(value: $other) -> Self {
                Self { $($field: value.$field.into()),* }
            }
        }
    };
}

both_ways!(abi::Damage, Damage, {
    plain, blunt, slash, pierce, chop, pickaxe, fire, frost, lightning, poison, spirit, other
});
both_ways!(abi::Gear, wit::combat::Gear, { max_health, armour, susceptibility, damage_rate, weapon });
