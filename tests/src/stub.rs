//! Just enough of a game for the runtime's own tests: a wolf, its pack and a player, who do nothing. Behaviour is for the arena.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use bytemuck::{bytes_of, pod_read_unaligned};
use kennel_abi::{Actor, Game, Id, Key, Operation, Roles, State, Status, Vec3, Zdo, query};

pub const SESSION: i64 = 7;
pub const WOLF: Actor = actor(1, Roles::FOLLOWING);
pub const PLAYER: Actor = actor(2, Roles::PLAYER);

/// The numbers in the ids of the other wolves.
const PACK: std::ops::Range<u32> = 100..140;

const fn actor(number: u32, role: Roles) -> Actor {
    let position = Vec3 {
        x: 0.0,
        y: 40.0,
        z: 0.0,
    };
    Actor {
        id: Id {
            user: SESSION,
            number,
            present: 1,
        },
        prefab: number as i32,
        position,
        role,
        state: State::RUN_HERE,
    }
}

/// ZDO values by object, table and hash.
pub type Keys = Arc<Mutex<BTreeMap<(u32, u32, i32), Vec<u8>>>>;

pub struct Stub(pub Keys);

impl Game for Stub {
    fn query(
        &mut self,
        code: u32,
        request: &[u8],
        tail: &[u8],
        reply: &mut [u8],
    ) -> Result<usize, Status> {
        let subject = || {
            let id: Id = pod_read_unaligned(&request[..size_of::<Id>()]);
            assert_eq!(id.user, SESSION, "a made-up user reached the game");
            [WOLF, PLAYER]
                .into_iter()
                .chain(PACK.map(|number| actor(number, Roles::FOLLOWING)))
                .find(|actor| actor.id == id)
                .ok_or(Status::UNKNOWN_ID)
        };
        let mut answer = |bytes: &[u8]| {
            reply
                .get_mut(..bytes.len())
                .into_iter()
                .for_each(|room| room.copy_from_slice(bytes));
            Ok(bytes.len())
        };
        match code {
            query::GetActor::CODE => answer(bytes_of(&subject()?)),
            query::LocalPlayer::CODE => answer(bytes_of(&PLAYER)),
            query::LookedAt::CODE => answer(bytes_of(&WOLF)),
            query::GetZdo::CODE => answer(bytes_of(&Zdo {
                owner: SESSION,
                runner: SESSION,
                prefab: subject()?.prefab,
                ..Zdo::default()
            })),
            query::IsCreature::CODE => answer(bytes_of(&u32::from(subject()? != PLAYER))),
            query::HasCommand::CODE => answer(bytes_of(&u32::from(tail == b"kick"))),
            query::ReadKey::CODE => {
                let key: Key = pod_read_unaligned(request);
                answer(
                    self.0
                        .lock()
                        .unwrap()
                        .get(&(subject()?.id.number, key.table.0, key.hash))
                        .ok_or(Status::ABSENT)?,
                )
            }
            _ => Err(Status::UNAVAILABLE),
        }
    }
}
