//! `kennel:game/peers`

use kennel_abi::{Condition, Nothing, Participant, query};

use super::state::{InstanceState, Result};
use crate::game::bindings::wit::peers::{Avatar, Host, Player};

impl Host for InstanceState {
    fn players(&mut self) -> Result<Vec<Player>> {
        let participants = self.query_list::<query::Participants>(&Nothing::default(), &[])?;
        participants
            .into_iter()
            .map(|participant| self.player(participant))
            .collect()
    }
}

impl InstanceState {
    fn player(
        &mut self,
        Participant {
            session,
            avatar,
            position,
            condition,
        }: Participant,
    ) -> Result<Player> {
        let name = String::from_utf8_lossy(
            self.query_bytes::<query::ParticipantName>(&session, &[])?
                .unwrap_or_default(),
        )
        .into_owned();
        let is = |wanted: Condition| condition.0 & wanted.0 != 0;
        self.game.note_id(avatar);
        let avatar = avatar.is_present().then(|| Avatar {
            id: avatar.into(),
            position: position.into(),
            dead: is(Condition::DEAD),
            swimming: is(Condition::SWIMMING),
            aboard: is(Condition::ABOARD),
            teleporting: is(Condition::TELEPORTING),
        });
        Ok(Player {
            session,
            name,
            avatar,
        })
    }
}
