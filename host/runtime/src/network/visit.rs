//! A client's time on one server. All that the server has sent ends with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use kennel_abi::{Nothing, query};
use kennel_wire::{Offer, Ruling};

use super::accepting::Accepting;
use super::link::Link;
use super::remote::Requests;
use crate::Runtime;
use crate::sandbox::Program;
use crate::session::Session;
use crate::text::{for_display, one_line};

const MAX_RULED_GUESTS: usize = 256;
const MAX_FAREWELL_CHARS: usize = 600;

pub(super) struct Visit {
    pub link: Link,
    pub accepting: Accepting,
    pub requests: Requests,
    /// By guest id, whether or not this game has that guest yet.
    rulings: BTreeMap<String, Vec<Ruling>>,
}

impl Visit {
    pub fn begin(link: Link, session: &mut Session) -> Self {
        link.greet(session);
        let address = session.query_text::<query::ServerAddress>(&Nothing::default());
        Self {
            link,
            accepting: Accepting::new(address),
            requests: Requests::default(),
            rulings: BTreeMap::new(),
        }
    }

    pub fn hear_rulings(&mut self, guest: String, rulings: Vec<Ruling>, session: &Session) {
        if rulings.is_empty() {
            self.rulings.remove(&guest);
        } else if self.rulings.len() < MAX_RULED_GUESTS || self.rulings.contains_key(&guest) {
            self.rulings.insert(guest, rulings);
        } else {
            self.link.warn(
                session,
                format_args!(
                    "sent settings for over {MAX_RULED_GUESTS} guests. The rest are ignored."
                ),
            );
        }
    }

    pub fn hear_offers(&mut self, offers: Vec<Offer>, session: &Session) {
        if self.link.may_log(session) {
            let ids: Vec<_> = offers.iter().map(|offer| offer.id.as_str()).collect();
            tracing::debug!("The server offers: {}", ids.join(", "));
        }
        self.accepting.replace(offers);
    }

    /// Returns it as the game may show it.
    pub fn hear_farewell(&mut self, text: &str, session: &Session) -> String {
        self.link.warn(
            session,
            format_args!(
                "has disconnected you. {}",
                one_line(text, MAX_FAREWELL_CHARS)
            ),
        );
        for_display(text, MAX_FAREWELL_CHARS)
    }
}

impl Runtime {
    /// Gives the guests what the server has sent.
    pub(super) fn follow_server(&mut self) {
        let Some(visit) = &mut self.network.visit else {
            return;
        };
        self.network.is_stale |= visit
            .accepting
            .watch(self.network.consent.as_ref(), &mut self.host.session);
        if !self.network.is_stale {
            return;
        }
        if let Some(consent) = &self.network.consent {
            visit
                .accepting
                .advance(consent, &self.catalogue, &visit.link, &mut self.host);
        }
        let (served, reloaded) = (visit.accepting.served(), visit.accepting.take_reloads());
        self.serve(served);
        for guest in self
            .guests
            .iter_mut()
            .filter(|guest| guest.is_served && reloaded.contains(&guest.id))
        {
            tracing::debug!(guest = guest.id, "The server has it reloaded.");
            guest.cause = "The server asked for it.".into();
            guest.reload();
        }
        self.apply_rulings();
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(visit) = self.network.visit.take() {
            visit.accepting.end();
            self.host.background.discard(visit);
            self.host.session.greeted_by = None;
            self.network.letters.clear();
            self.serve(BTreeMap::new());
            self.apply_rulings();
        }
    }

    pub(super) fn report_to_server(&mut self) {
        if let Some(visit) = &mut self.network.visit {
            visit
                .accepting
                .report(&self.guests, &visit.link, &mut self.host.session);
        }
    }

    /// The player has clicked a button of the dialog.
    pub fn answered(&mut self, is_yes: bool) {
        if let (Some(visit), Some(consent)) = (&mut self.network.visit, &mut self.network.consent) {
            visit
                .accepting
                .answered(is_yes, consent, &self.host.background);
            self.network.is_stale = true;
        }
    }

    /// `kennel forget`
    pub(crate) fn forget_consent(&mut self) -> String {
        let visit = self.network.visit.as_mut();
        let server = visit.map(|visit| visit.accepting.forget_answers());
        self.network.is_stale = true;
        self.network
            .consent
            .get_or_insert_default()
            .forget(server, &self.host.background);
        match server {
            Some(_) => "Your answers to this server are forgotten.",
            None => "Your answers to all servers are forgotten.",
        }
        .into()
    }

    fn serve(&mut self, served: BTreeMap<String, Arc<Program>>) {
        if served != self.catalogue.served {
            self.host
                .background
                .discard(std::mem::replace(&mut self.catalogue.served, served));
            self.follow_catalogue();
        }
    }

    fn apply_rulings(&mut self) {
        let rulings = self.network.visit.as_ref().map(|visit| &visit.rulings);
        for guest in &mut self.guests {
            let own = rulings.and_then(|rulings| rulings.get(&guest.id));
            if guest.settings.follow(own.map_or(&[], Vec::as_slice)) {
                match own {
                    Some(_) => tracing::info!(
                        guest = guest.id,
                        "Its synced settings have the server's values."
                    ),
                    None => tracing::info!(
                        guest = guest.id,
                        "Its synced settings have your own values again."
                    ),
                }
                guest.reconsider();
            }
        }
    }
}
