//! Who may say what.

use kennel_wire::Packet;

use super::link::{Greeting, Link};
use super::messages::Post;
use crate::Runtime;
use crate::session::Session;

impl Runtime {
    pub fn received(&mut self, link: u32, bytes: &[u8]) {
        let is_here = |client: &super::Client| client.link.number == link;
        if self
            .network
            .visit
            .as_ref()
            .is_some_and(|visit| visit.link.number == link)
        {
            return self.hear_server(bytes);
        }
        // The game may have admitted it since the frame began.
        if self
            .network
            .clients
            .iter()
            .any(|client| is_here(client) && client.link.session == 0)
        {
            self.check_links();
        }
        if let Some(index) = self.network.clients.iter().position(is_here) {
            self.hear_client(index, bytes);
        }
    }

    fn hear_client(&mut self, index: usize, bytes: &[u8]) {
        let (client, session) = (&mut self.network.clients[index], &mut self.host.session);
        // Before the password has been checked, anyone at all can be here.
        if client.link.session == 0 {
            if let Ok(Packet::Hello { protocol, version }) = Packet::decode(bytes) {
                client.link.greeting = Some(Greeting { protocol, version });
            }
            return;
        }
        if client.is_dismissed() {
            return;
        }
        let Some(packet) = open(&mut client.link, bytes, session) else {
            return;
        };
        match packet {
            Packet::Hello { protocol, version } if client.link.greeting.is_none() => {
                client.link.greeting = Some(Greeting { protocol, version });
                client.welcome(session);
                self.network.is_stale = true;
            }
            Packet::Fetch { transfer, hash } => {
                client.fetch(transfer, hash, &self.network.offering, session)
            }
            Packet::Got { transfer, bytes } => {
                client.got(transfer, bytes, &self.network.offering, session)
            }
            Packet::Standing { hash, standing } => {
                client.note(hash, standing, &self.network.offering, session);
                self.network.is_stale = true;
            }
            Packet::Post { guest, to, data } => self.relay(index, Post { guest, to, data }),
            Packet::Command(line) => self.obey_client(index, &line),
            other => client.link.warn(
                session,
                format_args!(
                    "sent {}, as only a server may. It is ignored.",
                    other.subject()
                ),
            ),
        }
    }

    fn hear_server(&mut self, bytes: &[u8]) {
        let (network, session) = (&mut self.network, &mut self.host.session);
        let Some(visit) = &mut network.visit else {
            return;
        };
        let Some(packet) = open(&mut visit.link, bytes, session) else {
            return;
        };
        match packet {
            Packet::Hello { protocol, version } => {
                visit.link.greeting = Some(Greeting { protocol, version });
                if let Some(mismatch) = visit.link.mismatch() {
                    visit.link.warn(
                        session,
                        format_args!("{mismatch}. You play with your own guests and settings."),
                    );
                }
            }
            Packet::Farewell(text) => network.farewell = Some(visit.hear_farewell(&text, session)),
            Packet::Settings { guest, rulings } => {
                visit.hear_rulings(guest, rulings, session);
                network.is_stale = true;
            }
            Packet::Offers(offers) => {
                visit.hear_offers(offers, session);
                network.is_stale = true;
            }
            Packet::Chunk {
                transfer,
                total,
                data,
            } => {
                network.is_stale |=
                    visit
                        .accepting
                        .take_chunk(transfer, total, &data, &visit.link, &mut self.host);
            }
            Packet::Delivery {
                guest,
                sender,
                data,
            } => network.post_here(guest, sender, data),
            Packet::Output(text) => self.hear_output(&text),
            other => visit.link.warn(
                session,
                format_args!(
                    "sent {}, as only a client may. It is ignored.",
                    other.subject()
                ),
            ),
        }
    }
}

/// The packet, if it is sound and comes from a Kennel that has said which protocol it speaks.
fn open(link: &mut Link, bytes: &[u8], session: &Session) -> Option<Packet> {
    match Packet::decode(bytes) {
        Ok(packet @ (Packet::Hello { .. } | Packet::Farewell(_))) => return Some(packet),
        Ok(packet) if link.is_understood() => return Some(packet),
        // It has been reported, and its packets mean something else.
        _ if link.mismatch().is_some() => {}
        Ok(packet) => link.warn(
            session,
            format_args!(
                "sent {} without a greeting. It is ignored.",
                packet.subject()
            ),
        ),
        Err(flaw) => link.warn(
            session,
            format_args!("sent a malformed packet, which is ignored: {flaw}."),
        ),
    }
    None
}
