//! Who may say what.

use kennel_wire::Packet;

use super::Sharing;
use super::link::Link;
use crate::game::{GameState, Outgoing};
use crate::guests::{Guests, Incoming};
use crate::workers::Workers;

const MAX_OUTPUT_CHARS: usize = 16 * 1024;

/// What a packet asks of the console.
pub(crate) enum Request {
    /// A command from one whom the game counts as an admin. It is answered with [`Sharing::answer`].
    Command { admin: String, line: String },
    /// The server's answer to a command.
    Print(String),
}

impl Sharing {
    pub fn take_packet(
        &mut self,
        link: u32,
        bytes: &[u8],
        guests: &mut Guests,
        game: &mut GameState,
        workers: &Workers,
    ) -> Option<Request> {
        if self.server.iter().any(|it| it.link.number == link) {
            return self.hear_server(bytes, guests, game, workers);
        }
        // The game may have admitted it since the frame began.
        if self.clients[self.client_on(link)?].link.session == 0 {
            self.check_links(game, workers);
        }
        self.hear_client(self.client_on(link)?, bytes, guests, game)
    }

    /// Sends a client the output of its command.
    pub fn answer(&self, link: u32, output: &str, game: &mut GameState) {
        if let Some(index) = self.client_on(link) {
            let output = Packet::Output(output.chars().take(MAX_OUTPUT_CHARS).collect());
            self.clients[index].link.send(&output, game);
        }
    }

    fn client_on(&self, link: u32) -> Option<usize> {
        self.clients.iter().position(|it| it.link.number == link)
    }

    fn hear_client(
        &mut self,
        index: usize,
        bytes: &[u8],
        guests: &mut Guests,
        game: &mut GameState,
    ) -> Option<Request> {
        let (client, offering) = (&mut self.clients[index], &self.offering);
        // Before the password has been checked, anyone at all can be here.
        if client.link.session == 0 {
            if let Ok(Packet::Hello(greeting)) = Packet::decode(bytes) {
                client.link.greeting = Some(greeting);
            }
            return None;
        }
        if client.is_dismissed() {
            return None;
        }
        match open(&mut client.link, bytes, game)? {
            Packet::Hello(greeting) if client.link.greeting.is_none() => {
                client.link.greeting = Some(greeting);
                client.welcome(game);
                self.revision += 1;
            }
            Packet::Fetch { transfer, hash } => client.fetch(transfer, hash, offering, game),
            Packet::Got { transfer, bytes } => client.got(transfer, bytes, offering, game),
            Packet::OfferStatus { hash, status } => {
                client.note(hash, status, offering, game);
                self.revision += 1;
            }
            Packet::Post { guest, to, data } => {
                let sender = client.link.session;
                if client.may_relay(data.len(), game) {
                    self.distribute(sender, Outgoing { guest, to, data }, guests, game);
                }
            }
            Packet::Command(line) => match client.may_command(&line, game) {
                Ok(admin) => return Some(Request::Command { admin, line }),
                Err(refusal) => _ = client.link.send(&Packet::Output(refusal.into()), game),
            },
            other => ignore(&mut client.link, &other, ", as only a server may", game),
        }
        None
    }

    fn hear_server(
        &mut self,
        bytes: &[u8],
        guests: &mut Guests,
        game: &mut GameState,
        workers: &Workers,
    ) -> Option<Request> {
        let server = self.server.as_mut()?;
        let link = &mut server.link;
        match open(link, bytes, game)? {
            Packet::Hello(greeting) => {
                link.greeting = Some(greeting);
                let mismatch = link.mismatch()?;
                link.warn(
                    game,
                    format_args!("{mismatch}. You play with your own guests and settings."),
                );
            }
            Packet::Farewell(text) => self.farewell = Some(server.hear_farewell(&text, game)),
            Packet::Settings { guest, rulings } => {
                server.hear_rulings(guest, rulings, game);
                self.revision += 1;
            }
            Packet::Description { guest, text } => server.accepting.describe(guest, text),
            Packet::Offers(offers) => {
                server.hear_offers(offers, game);
                self.revision += 1;
            }
            Packet::Chunk {
                transfer,
                total,
                data,
            } => {
                let accepting = &mut server.accepting;
                let has_ended = accepting.take_chunk(transfer, total, &data, link, game, workers);
                self.revision += u64::from(has_ended);
            }
            Packet::Delivery {
                guest,
                sender,
                data,
            } => guests.post(&guest, Incoming { sender, data }),
            Packet::Output(text) => {
                return server.hear_output(text, guests, game).map(Request::Print);
            }
            other => ignore(link, &other, ", as only a client may", game),
        }
        None
    }
}

/// The packet, if it is sound and comes from a Kennel that has said which protocol it speaks.
fn open(link: &mut Link, bytes: &[u8], game: &GameState) -> Option<Packet> {
    match Packet::decode(bytes) {
        Ok(packet @ (Packet::Hello(_) | Packet::Farewell(_))) => return Some(packet),
        Ok(packet) if link.is_understood() => return Some(packet),
        // It has been reported, and its packets mean something else.
        _ if link.mismatch().is_some() => {}
        Ok(packet) => ignore(link, &packet, " without a greeting", game),
        Err(flaw) => link.warn(
            game,
            format_args!("sent a malformed packet, which is ignored: {flaw}."),
        ),
    }
    None
}

fn ignore(link: &mut Link, packet: &Packet, how: &str, game: &GameState) {
    let what = packet.subject();
    link.warn(game, format_args!("sent {what}{how}. It is ignored."));
}
