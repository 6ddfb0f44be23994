//! The commands that decide what a server gives its players.

use kennel_abi::wit::game::Kind as GameKind;
use kennel_manifest::Side;

use super::set::{find_setting, term_of};
use super::{Answer, Console, first_word};
use crate::base::config::{HOST_ID, is_named};

impl Console<'_> {
    pub(super) fn share(&mut self, verb: &str, arguments: &str) -> Answer {
        if (self.game.world).is_some_and(|world| world.kind == GameKind::Client) {
            return self.ask_server(format!("kennel {verb} {arguments}"));
        }
        let is_about_setting = matches!(verb, "enforce" | "release");
        match first_word(arguments) {
            (_, "") if is_about_setting => {
                Err(format!("Write: kennel {verb} ID KEY, or * for every key"))
            }
            (id, name) if is_about_setting => self.enforce(&id, name, verb == "enforce"),
            (id, "") if !id.is_empty() => self.set_terms(&id, verb),
            _ => Err(format!("Name one guest: kennel {verb} ID")),
        }
    }

    fn set_terms(&mut self, id: &str, verb: &str) -> Answer {
        let config = self.guests.config();
        let is_listed = (config.required.iter().chain(&config.offered)).any(|it| it == id);
        let is_disabled = config.is_disabled(id);
        if verb != "withdraw" || !is_listed {
            self.require_client_side(id)?;
        }
        self.list_id("Server", "Required", id, verb == "require")?;
        self.list_id("Server", "Offered", id, verb == "offer")?;
        self.awaited.guest = Some(id.into());
        let terms = match verb {
            "offer" => "offered to players",
            "require" => "required of players",
            _ => return Ok(format!("{id} is private, and is sent to nobody.")),
        };
        let when = if is_disabled {
            ", once it is enabled"
        } else {
            ""
        };
        Ok(format!("{id} is {terms}{when}."))
    }

    fn enforce(&mut self, id: &str, name: &str, is_on: bool) -> Answer {
        self.require_client_side(id)?;
        let settings = &self.find(id)?.settings;
        let one = (name != "*")
            .then(|| find_setting(id, settings, name))
            .transpose()?;
        let name = one.as_ref().map_or("*".into(), |it| it.full_name());
        if one.as_ref().is_some_and(|it| it.synced) {
            let fact = format!("{id}: {name} is synced, so players always get the server's value.");
            return if is_on { Ok(fact) } else { Err(fact) };
        }
        let mut entries = self.host_list("Server", "Enforced");
        let is_replaced = |term: &str| one.as_ref().is_none_or(|it| is_named(it, term));
        entries.retain(|it| !term_of(it, id).is_some_and(is_replaced));
        entries.extend(is_on.then(|| format!("{id}/{name}")));
        self.edit_setting(HOST_ID, "Server", "Enforced", &entries.join(", "))?;
        match (&one, is_on) {
            (Some(setting), false) if self.guests.config().rules(id, setting) => Err(format!(
                "{id}: {name} is still enforced, by a * in Enforced. First: kennel release {id} *"
            )),
            (Some(_), true) => Ok(format!("{id}: players get the server's value of {name}.")),
            (Some(_), false) => Ok(format!("{id}: players have their own value of {name}.")),
            (None, true) => Ok(format!("{id}: players get all of the server's values.")),
            (None, false) => Ok(format!("{id}: players get only the synced values.")),
        }
    }

    fn require_client_side(&self, id: &str) -> Result<(), String> {
        let sides = &self.find(id)?.program().manifest.sides;
        match sides.contains(&Side::Client) {
            true => Ok(()),
            false => Err(format!("{id} has no work on a player's game.")),
        }
    }
}
