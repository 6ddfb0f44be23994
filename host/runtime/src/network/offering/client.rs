//! One client, as its server sees it.

use std::collections::BTreeMap;

use kennel_abi::{effect, query};
use kennel_wire::{Offer, Packet, Ruling, Standing};

use super::Offering;
use crate::admin::Player;
use crate::network::link::Link;
use crate::network::upload::Upload;
use crate::rate::Allowance;
use crate::session::Session;
use crate::text::one_line;

/// For loading the world, reading the dialog and compiling. It starts anew whenever a download gets further.
const SECONDS_TO_COMPLY: f64 = 300.0;

/// Closed at once, a connection may lose the packet that says why.
const SECONDS_TO_READ_FAREWELL: f64 = 2.0;

const MAX_NAME_CHARS: usize = 64;
const MAX_CAUSE_CHARS: usize = 400;

pub(in crate::network) struct Client {
    pub link: Link,
    pub relayed: Allowance,
    pub commands: Allowance,
    /// What it has been told.
    offers: Vec<Offer>,
    rulings: BTreeMap<String, Vec<Ruling>>,
    /// What it has said of each offer, by hash.
    standings: BTreeMap<String, Standing>,
    upload: Option<Upload>,
    last_progress: f64,
    disconnect_at: Option<f64>,
}

impl Client {
    pub fn new(link: Link) -> Self {
        Self {
            link,
            relayed: Allowance::default(),
            commands: Allowance::default(),
            offers: Vec::new(),
            rulings: BTreeMap::new(),
            standings: BTreeMap::new(),
            upload: None,
            last_progress: 0.0,
            disconnect_at: None,
        }
    }

    pub fn is_dismissed(&self) -> bool {
        self.disconnect_at.is_some()
    }

    pub fn admit(&mut self, admitted: i64, session: &mut Session) {
        let names = session.query_text::<query::LinkName>(&self.link.number);
        // From the end: a player can put a line break in their name.
        let (name, account) = names.rsplit_once('\n').unwrap_or_default();
        self.link.name = format!(
            "{} ({})",
            one_line(name, MAX_NAME_CHARS),
            one_line(account, MAX_NAME_CHARS)
        );
        self.link.session = admitted;
        self.welcome(session);
    }

    pub fn welcome(&mut self, session: &mut Session) {
        const ALONE: &str = "They get no guests, settings or messages from here.";
        let Some(greeting) = &self.link.greeting else {
            return tracing::info!(
                "{} has no Kennel, or one too old to talk to a server. {ALONE}",
                self.link.name
            );
        };
        match self.link.mismatch() {
            Some(mismatch) => tracing::warn!("{} {mismatch}. {ALONE}", self.link.name),
            None => tracing::info!("{} has Kennel {}.", self.link.name, greeting.version),
        }
        self.link.greet(session);
    }

    pub fn depart(&self) {
        if let Some(upload) = &self.upload
            && let Some(offer) = self.offers.iter().find(|offer| offer.hash == upload.hash)
        {
            tracing::info!(
                guest = offer.id,
                "{} left {} KB into fetching it.",
                self.link.name,
                upload.arrived() / 1024
            );
        }
    }

    pub fn bring_up_to_date(&mut self, offering: &Offering, session: &mut Session) {
        if !self.link.is_open() || self.is_dismissed() {
            return;
        }
        // Settings first, so that a guest starts with them.
        let withdrawn = self
            .rulings
            .keys()
            .filter(|id| !offering.rulings.contains_key(*id));
        let changed = offering
            .rulings
            .iter()
            .filter(|(id, rulings)| self.rulings.get(*id) != Some(rulings));
        for guest in withdrawn.chain(changed.map(|(id, _)| id)) {
            let rulings = offering.rulings.get(guest).cloned().unwrap_or_default();
            self.link.send(
                &Packet::Settings {
                    guest: guest.clone(),
                    rulings,
                },
                session,
            );
        }
        self.rulings.clone_from(&offering.rulings);

        if self.offers != offering.offers {
            // The client answers afresh for each offer that has changed in any way.
            let is_unchanged = |hash: &str| {
                offering
                    .offer_of(hash)
                    .is_some_and(|offer| self.offers.contains(offer))
            };
            self.standings.retain(|hash, _| is_unchanged(hash));
            self.upload
                .take_if(|upload| offering.offer_of(&upload.hash).is_none());
            self.offers.clone_from(&offering.offers);
            self.link
                .send(&Packet::Offers(self.offers.clone()), session);
            self.last_progress = session.uptime;
        }
    }

    /// A hash that is not on offer gets nothing. It may have been until a moment ago, so that is no offence.
    pub fn fetch(
        &mut self,
        transfer: u32,
        hash: String,
        offering: &Offering,
        session: &mut Session,
    ) {
        self.upload = offering
            .offer_of(&hash)
            .map(|_| Upload::new(transfer, hash));
        self.pump(offering, session);
    }

    pub fn got(&mut self, transfer: u32, bytes: u32, offering: &Offering, session: &mut Session) {
        if let Some(upload) = self
            .upload
            .as_mut()
            .filter(|upload| upload.transfer == transfer)
            && upload.confirm(bytes as usize)
        {
            self.last_progress = session.uptime;
            self.pump(offering, session);
        }
    }

    pub fn note(
        &mut self,
        hash: String,
        standing: Standing,
        offering: &Offering,
        session: &Session,
    ) {
        let Some(offer) = offering.offer_of(&hash) else {
            return;
        };
        self.upload.take_if(|upload| upload.hash == hash);
        if self.link.may_log(session) {
            let (guest, name) = (&offer.id, &self.link.name);
            match &standing {
                Standing::Has => {
                    tracing::info!(guest, "{name} has {} ({}).", offer.version, &hash[..8])
                }
                Standing::Fails(_) => {
                    tracing::warn!(guest, "{name} {}.", in_words(Some(&standing)))
                }
                Standing::Lacks(_) => {
                    tracing::info!(guest, "{name} {}.", in_words(Some(&standing)))
                }
            }
        }
        self.standings.insert(hash, standing);
    }

    /// What it needs in each frame.
    pub fn attend(&mut self, offering: &Offering, session: &mut Session) {
        match self.disconnect_at {
            Some(due) if session.uptime >= due => {
                _ = session
                    .outbox
                    .push::<effect::Disconnect>(&self.link.number, &[])
            }
            None if self.link.session != 0 => {
                self.pump(offering, session);
                let mut required = offering.offers.iter().filter(|offer| offer.is_required);
                if let Some((offer, cause)) =
                    required.find_map(|offer| Some((offer, self.lack(offer, session.uptime)?)))
                {
                    self.dismiss(offer, &cause, session);
                }
            }
            _ => {}
        }
    }

    pub fn describe(&self, offering: &Offering) -> Player {
        let offers = offering.offers.iter().filter(|_| self.link.is_open());
        Player {
            name: self.link.name.clone(),
            kennel: self
                .link
                .greeting
                .as_ref()
                .map(|greeting| greeting.version.clone()),
            guests: offers
                .map(|offer| (offer.id.clone(), in_words(self.standings.get(&offer.hash))))
                .collect(),
        }
    }

    fn pump(&mut self, offering: &Offering, session: &mut Session) {
        if let Some(upload) = &mut self.upload
            && let Some(parcel) = offering.parcel(&upload.hash)
        {
            upload.pump(parcel, &self.link, session);
        }
    }

    /// Why it does not run this guest, once that is certain.
    fn lack(&self, offer: &Offer, now: f64) -> Option<String> {
        match self.standings.get(&offer.hash) {
            _ if self.link.greeting.is_none() => Some("the game has no Kennel".into()),
            _ if !self.link.is_understood() => Some(format!("the game {}", self.link.mismatch()?)),
            Some(Standing::Lacks(cause)) => Some(one_line(cause, MAX_CAUSE_CHARS)),
            None if now - self.last_progress > SECONDS_TO_COMPLY => {
                Some("it was neither accepted nor declined in five minutes".into())
            }
            _ => None,
        }
    }

    fn dismiss(&mut self, Offer { id, version, .. }: &Offer, cause: &str, session: &mut Session) {
        tracing::warn!(
            "{} is disconnected for lacking the required guest {id}: {cause}.",
            self.link.name
        );
        if self.link.greeting.is_some() {
            let farewell = format!(
                "This server requires the guest {id} {version}, which is not running here: {cause}. Change that, and join again."
            );
            self.link.send(&Packet::Farewell(farewell), session);
        }
        session
            .outbox
            .push::<effect::Reject>(&self.link.number, &[]);
        self.upload = None;
        self.disconnect_at = Some(session.uptime + SECONDS_TO_READ_FAREWELL);
    }
}

fn in_words(standing: Option<&Standing>) -> String {
    match standing {
        None => "is being asked, or is fetching it".into(),
        Some(Standing::Has) => "has it".into(),
        Some(Standing::Fails(cause)) => format!(
            "has it, but it fails there: {}",
            one_line(cause, MAX_CAUSE_CHARS)
        ),
        Some(Standing::Lacks(cause)) => {
            format!("goes without it: {}", one_line(cause, MAX_CAUSE_CHARS))
        }
    }
}
