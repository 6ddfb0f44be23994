//! Carries guests' messages. A client hands each to its server, which stamps the sender and passes it on.

use kennel_manifest::Hook;
use kennel_wire::{Packet, Recipient};

use super::Network;
use crate::Runtime;
use crate::sandbox::Entry;

/// About what a message costs the network beyond its data.
pub(crate) const ENVELOPE_BYTES: usize = 64;

/// What a server passes on for one client, whatever that client's own limits say.
const RELAYED_BYTES_PER_SECOND: f64 = 32.0 * 1024.0;

/// The game sends no objects past 8 KB, so a connection this far behind has better things to carry.
const MAX_BACKLOG: usize = 32 * 1024;

const MAX_WAITING_LETTERS: usize = 1024;

/// A message on its way out.
pub(crate) struct Post {
    pub guest: String,
    pub to: Recipient,
    pub data: Vec<u8>,
}

/// A message for a guest on this game.
pub(super) struct Letter {
    guest: String,
    sender: i64,
    data: Vec<u8>,
}

impl Network {
    pub(super) fn post_here(&mut self, guest: String, sender: i64, data: Vec<u8>) {
        if self.letters.len() < MAX_WAITING_LETTERS {
            self.letters.push_back(Letter {
                guest,
                sender,
                data,
            });
        }
    }
}

impl Runtime {
    pub(crate) fn route_posts(&mut self) {
        for post in std::mem::take(&mut self.host.session.outbox.posts) {
            let Some(own) = self.host.session.world.map(|world| world.session) else {
                return;
            };
            if self.host.session.is_server() {
                self.distribute(own, post);
            } else if post.to == Recipient::Game(own) {
                self.network.post_here(post.guest, own, post.data);
            } else if let Some(visit) = &self.network.visit {
                let Post { guest, to, data } = post;
                visit
                    .link
                    .send(&Packet::Post { guest, to, data }, &mut self.host.session);
            }
        }
    }

    pub(super) fn relay(&mut self, client: usize, post: Post) {
        let (client, session) = (&mut self.network.clients[client], &self.host.session);
        let (size, rate) = (
            (post.data.len() + ENVELOPE_BYTES) as f64,
            RELAYED_BYTES_PER_SECOND,
        );
        if !client.relayed.take(size, rate, 2.0 * rate, session.uptime) {
            return client.link.warn(
                session,
                format_args!("sends messages too fast. Some are dropped."),
            );
        }
        let sender = client.link.session;
        self.distribute(sender, post);
    }

    fn distribute(&mut self, sender: i64, Post { guest, to, data }: Post) {
        let session = &mut self.host.session;
        let Some(own) = session.server() else {
            return;
        };
        let is_for = |game: i64| match to {
            Recipient::Server => game == own,
            Recipient::Game(named) => game == named,
            Recipient::Others => game != sender,
        };
        let delivery = Packet::Delivery {
            guest: guest.clone(),
            sender,
            data: data.clone(),
        };
        for link in self.network.clients.iter().map(|client| &client.link) {
            if link.is_open() && is_for(link.session) && link.backlog(session) < MAX_BACKLOG {
                link.send(&delivery, session);
            }
        }
        if is_for(own) {
            self.network.post_here(guest, sender, data);
        }
    }

    pub(super) fn deliver_letters(&mut self) {
        while let Some(Letter {
            guest: id,
            sender,
            data,
        }) = self.network.letters.pop_front()
        {
            if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id)
                && guest.filter(Hook::Message).is_some()
                && guest.usage.has_fuel(&id, &self.host)
            {
                guest.call(
                    &mut self.host,
                    Entry::Hook(Hook::Message),
                    |exports, store| {
                        exports
                            .message
                            .as_ref()
                            .map_or(Ok(()), |hook| hook.call_received(store, sender, &data))
                    },
                );
            }
        }
    }
}
