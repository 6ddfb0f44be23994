//! Carries guests' messages. A client hands each to its server, which stamps the sender and passes it on.

use kennel_wire::{Packet, Recipient};

use super::Sharing;
use crate::game::{GameState, Outgoing};
use crate::guests::{Guests, Incoming};

/// The game sends no objects past 8 KB, so a connection this far behind has better things to carry.
const MAX_BACKLOG: usize = 32 * 1024;

impl Sharing {
    /// Sends off the messages that the guests have committed.
    pub fn route_messages(&self, guests: &mut Guests, game: &mut GameState) {
        for message in std::mem::take(&mut guests.outgoing) {
            let Some(own) = game.world.map(|world| world.session) else {
                return;
            };
            if game.is_server() || message.to == Recipient::Game(own) {
                self.distribute(own, message, guests, game);
            } else if let Some(server) = &self.server {
                let Outgoing { guest, to, data } = message;
                server.link.send(&Packet::Post { guest, to, data }, game);
            }
        }
    }

    /// Gives a message to those of its recipients that are this game or its clients.
    pub(super) fn distribute(
        &self,
        sender: i64,
        Outgoing { guest, to, data }: Outgoing,
        guests: &mut Guests,
        game: &mut GameState,
    ) {
        let Some(own) = game.world.map(|world| world.session) else {
            return;
        };
        let is_for = |session: i64| match to {
            Recipient::Server => session == own,
            Recipient::Game(named) => session == named,
            Recipient::Others => session != sender,
        };
        if is_for(own) {
            let data = data.clone();
            guests.post(&guest, Incoming { sender, data });
        }
        let delivery = Packet::Delivery {
            guest,
            sender,
            data,
        };
        for link in self.clients.iter().map(|client| &client.link) {
            if link.is_open() && is_for(link.session) && link.backlog(game) < MAX_BACKLOG {
                link.send(&delivery, game);
            }
        }
    }
}
