//! What a server shares with its clients: guests, and synced settings.

mod client;

use std::collections::BTreeMap;
use std::sync::Arc;

use kennel_manifest::{Side, did_you_mean};
use kennel_wire::{MAX_OFFERS, Offer, Ruling};

pub(super) use client::Client;

use crate::Runtime;
use crate::admin::Player;
use crate::background::Job;
use crate::guest::Guest;
use crate::runtime::Host;

#[derive(Default)]
pub(super) struct Offering {
    offers: Vec<Offer>,
    /// By guest id.
    rulings: BTreeMap<String, Vec<Ruling>>,
    /// By hash; none while it is being compressed.
    parcels: BTreeMap<String, Option<Arc<[u8]>>>,
    /// What has been said about the lists in `kennel.cfg`, and still holds.
    complaints: Vec<String>,
}

impl Offering {
    pub fn packed(&mut self, hash: &str, parcel: Arc<[u8]>) {
        if let Some(place) = self.parcels.get_mut(hash) {
            *place = Some(parcel);
        }
    }

    fn parcel(&self, hash: &str) -> Option<&[u8]> {
        self.parcels.get(hash)?.as_deref()
    }

    fn offer_of(&self, hash: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.hash == hash)
    }

    fn update_offers(&mut self, guests: &[Guest], host: &Host) -> Vec<String> {
        let config = &host.config;
        let mut ids: Vec<_> = config.required.iter().chain(&config.offered).collect();
        ids.sort_by_key(|id| (!config.required.contains(id), *id));
        ids.dedup();
        let (mut offers, mut complaints) = (Vec::new(), Vec::new());
        for id in ids.into_iter().filter(|id| !config.disabled.contains(id)) {
            let complaint = match guests.iter().find(|guest| guest.id == *id) {
                None => format!(
                    "there is no such guest.{}",
                    did_you_mean(id, guests.iter().map(|guest| guest.id.as_str()))
                ),
                Some(guest) if !guest.program().manifest.sides.contains(&Side::Client) => {
                    "it has no work on a player's game.".into()
                }
                Some(_) if offers.len() == MAX_OFFERS => {
                    format!("a server offers {MAX_OFFERS} guests at most.")
                }
                Some(guest) => {
                    offers.push(self.offer(guest, config.required.contains(id), host));
                    continue;
                }
            };
            let outcome = if config.required.contains(id) {
                "neither sent to players nor required of them"
            } else {
                "not sent to players"
            };
            complaints.push(format!("\"{id}\" under [Server] is {outcome}: {complaint}"));
        }
        self.parcels
            .retain(|hash, _| offers.iter().any(|offer| offer.hash == *hash));
        self.offers = offers;
        complaints
    }

    /// The version that this game runs, so that one that fails here reaches no player.
    fn offer(&mut self, guest: &Guest, is_required: bool, host: &Host) -> Offer {
        let (program, id) = (guest.program(), guest.id.as_str());
        let before = self.offers.iter().find(|offer| offer.id == id);
        if is_required && !before.is_some_and(|offer| offer.is_required) {
            tracing::warn!(
                guest = id,
                "It is required, so players without Kennel cannot join. That includes all who play on a console."
            );
        }
        self.parcels.entry(program.hash.clone()).or_insert_with(|| {
            tracing::info!(guest = id, "Players are offered {program}.");
            host.background.begin(Job::Pack(program.clone()));
            None
        });
        Offer {
            id: id.into(),
            version: program.manifest.version.to_string(),
            hash: program.hash.clone(),
            size: program.wasm.len() as u32,
            capabilities: program
                .manifest
                .capabilities
                .iter()
                .map(ToString::to_string)
                .collect(),
            is_required,
            reloads: guest.reloads,
        }
    }
}

impl Runtime {
    pub(super) fn review_offers(&mut self) {
        let (network, host) = (&mut self.network, &mut self.host);
        let offering = &mut network.offering;
        if !host.session.is_server() {
            *offering = Offering::default();
            return;
        }
        let enabled = self
            .guests
            .iter()
            .filter(|guest| !host.config.disabled.contains(&guest.id));
        offering.rulings = enabled
            .filter_map(|guest| Some((guest.id.clone(), guest.settings.as_rulings()?)))
            .filter(|(_, rulings)| !rulings.is_empty())
            .collect();

        // A guest that seems to be missing may only be waiting for the compiler.
        let (_, is_busy) = host.background.progress();
        let mut complaints = offering.update_offers(&self.guests, host);
        for complaint in complaints
            .iter()
            .filter(|complaint| !offering.complaints.contains(complaint))
        {
            match is_busy {
                true => network.is_stale = true,
                false => tracing::warn!("config/kennel.cfg: {complaint}"),
            }
        }
        complaints.retain(|complaint| !is_busy || offering.complaints.contains(complaint));
        offering.complaints = complaints;

        for client in &mut network.clients {
            client.bring_up_to_date(offering, &mut host.session);
        }
    }

    /// What is wrong with the lists of guests to share.
    pub(crate) fn sharing_mistakes(&self) -> &[String] {
        &self.network.offering.complaints
    }

    /// How a server shares a guest.
    pub(crate) fn sharing(&self, id: &str) -> &'static str {
        match self
            .network
            .offering
            .offers
            .iter()
            .find(|offer| offer.id == id)
        {
            Some(offer) if offer.is_required => "required",
            Some(_) => "offered",
            None => "private",
        }
    }

    pub(crate) fn players(&self) -> Vec<Player> {
        let admitted = self
            .network
            .clients
            .iter()
            .filter(|client| client.link.session != 0);
        admitted
            .map(|client| client.describe(&self.network.offering))
            .collect()
    }
}
