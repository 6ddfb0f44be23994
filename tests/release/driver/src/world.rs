//! The game that the host is told of.

use bytemuck::bytes_of;
use kennel_abi::{Actor, Id, Operation, Roles, State, Zdo, query};

pub const SESSION: i64 = 7;

pub fn wolf() -> Actor {
    Actor {
        id: Id {
            user: SESSION,
            number: 1,
            present: 1,
        },
        role: Roles::FOLLOWING,
        state: State::RUN_HERE,
        ..Actor::default()
    }
}

/// The wolf is all that there is to ask about.
pub fn answer(code: u32) -> Option<Vec<u8>> {
    let zdo = Zdo {
        owner: SESSION,
        runner: SESSION,
        ..Zdo::default()
    };
    match code {
        query::GetActor::CODE => Some(bytes_of(&wolf()).into()),
        query::GetZdo::CODE => Some(bytes_of(&zdo).into()),
        query::IsCreature::CODE => Some(bytes_of(&1_u32).into()),
        query::HasCommand::CODE => Some(bytes_of(&0_u32).into()),
        _ => None,
    }
}
