//! Kennel on one game talking to Kennel on others, over the game's own connections.
//!
//! A packet is believed for the connection that it came on, and for nothing that it says of itself. As with guests,
//! packets only change what should be so; [`Runtime::listen`] and [`Runtime::speak`] act on it at a frame's start.

mod accepting;
mod consent;
mod link;
mod messages;
mod offering;
mod receiving;
mod remote;
mod upload;
mod visit;

use std::collections::VecDeque;
use std::sync::Arc;

use kennel_abi::{self as abi, Dialog, Nothing, effect, query};
use kennel_wire::Offer;

pub(crate) use consent::CONSENT_FILE;
pub(crate) use messages::{ENVELOPE_BYTES, Post};

use crate::Runtime;
use crate::background::{Chore, Outcome};
use crate::session::Session;
use consent::Consent;
use link::Link;
use messages::Letter;
use offering::{Client, Offering};
use visit::Visit;

#[derive(Default)]
pub(crate) struct Network {
    /// Set when anything that another game should know of may have changed.
    pub is_stale: bool,
    /// On a server, in the order of connecting.
    clients: Vec<Client>,
    offering: Offering,
    /// On a client.
    visit: Option<Visit>,
    /// None while its file is being read.
    consent: Option<Consent>,
    /// A server's last words, kept until the menu can show them.
    farewell: Option<String>,
    letters: VecDeque<Letter>,
}

impl Network {
    pub fn downloaded(&mut self, offer: &Offer, outcome: Outcome) {
        if let Some(visit) = &mut self.visit {
            visit.accepting.downloaded(offer, outcome);
            self.is_stale = true;
        }
    }

    pub fn packed(&mut self, hash: &str, parcel: Arc<[u8]>) {
        self.offering.packed(hash, parcel);
    }

    pub fn read_consent(&mut self, text: Result<String, String>) {
        self.consent = Some(Consent::read(text));
        self.is_stale = true;
    }

    pub fn reconfigure(&mut self, has_new_limits: bool) {
        if let Some(visit) = self.visit.as_mut().filter(|_| has_new_limits) {
            visit.accepting.try_again();
        }
        self.is_stale = true;
    }
}

impl Runtime {
    pub fn connected(&mut self, connection: abi::Connection) {
        let link = Link::new(connection.link);
        if connection.leads_to_server == 0 {
            return self.network.clients.push(Client::new(link));
        }
        self.end_visit();
        tracing::debug!("Greeting the server.");
        self.network.consent = None;
        self.host.background.ask(Chore::ReadConsent);
        self.network.visit = Some(Visit::begin(link, &mut self.host.session));
    }

    /// Takes in what other games have said, before guests are settled.
    pub(crate) fn listen(&mut self) {
        self.check_links();
        self.follow_server();
    }

    /// Tells other games what has come of it.
    pub(crate) fn speak(&mut self) {
        self.deliver_letters();
        if std::mem::take(&mut self.network.is_stale) {
            self.review_offers();
            self.report_to_server();
            self.write_status();
        }
        for client in &mut self.network.clients {
            client.attend(&self.network.offering, &mut self.host.session);
        }
        self.send_proposed_edit();
        self.show_farewell();
    }

    /// Notices who has been admitted, and who has gone.
    fn check_links(&mut self) {
        let (network, session) = (&mut self.network, &mut self.host.session);
        if network.clients.is_empty() && network.visit.is_none() {
            return;
        }
        let answer = session
            .query_bytes::<query::OpenLinks>(&Nothing::default(), &[])
            .unwrap_or_default();
        let open: Vec<abi::Link> = bytemuck::pod_collect_to_vec(answer);
        let session_of =
            |link: &Link| Some(open.iter().find(|open| open.number == link.number)?.session);

        network.clients.retain_mut(|client| {
            let now = session_of(&client.link);
            network.is_stale |= now != Some(client.link.session);
            match now {
                None => client.depart(),
                Some(admitted) if admitted != client.link.session => {
                    client.admit(admitted, session)
                }
                Some(_) => {}
            }
            now.is_some()
        });
        if let Some(visit) = &mut network.visit {
            match session_of(&visit.link) {
                None => self.end_visit(),
                Some(server) => {
                    visit.link.session = server;
                    session.greeted_by = visit.link.is_open().then_some(server);
                }
            }
        }
    }

    fn show_farewell(&mut self) {
        let session = &mut self.host.session;
        if let Some(text) = self
            .network
            .farewell
            .take_if(|_| session.world.is_none() && can_show_dialog(session))
        {
            session
                .outbox
                .push::<effect::ShowDialog>(&Dialog::NOTICE, format!("Kennel\n{text}").as_bytes());
        }
    }
}

fn can_show_dialog(session: &mut Session) -> bool {
    session.query::<query::CanShowDialog>(&Nothing::default(), &[]) == Ok(Some(1))
}
