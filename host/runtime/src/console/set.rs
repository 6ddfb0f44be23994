//! The commands that show and change settings.

use kennel_abi::wit::game::Kind as GameKind;
use kennel_cfg::{Parsed, parse_value};
use kennel_manifest::{Setting, Side, did_you_mean};

use super::{Answer, Console, first_word};
use crate::base::config::{HOST_ID, LogLevel, guest_id, is_named};
use crate::guests::Settings;

impl Console<'_> {
    /// `kennel set ID [KEY [= VALUE]]`. Without a value, it shows those in force.
    pub(super) fn set(&mut self, arguments: &str) -> Answer {
        let (id, rest) = first_word(arguments);
        let settings = match id.as_str() {
            "" => return Err("Write: kennel set ID Section.Key = VALUE".into()),
            HOST_ID => self.guests.host_settings(),
            id => &self.find(id)?.settings,
        };
        let (name, value) = rest.split_once('=').map_or((rest, None), |(name, value)| {
            (name.trim(), Some(value.trim()))
        });
        let wanted = (!rest.is_empty())
            .then(|| find_setting(&id, settings, name))
            .transpose()?;
        let (Some(setting), Some(value)) = (&wanted, value) else {
            return Ok(show_settings(&id, settings, wanted.as_ref()));
        };
        let (section, key) = (&setting.section, &setting.key);
        if id == HOST_ID && section != "Server" {
            return Err("Kennel's own settings are changed in config/kennel.cfg, apart from those under [Server].".into());
        }
        if settings.is_ruled(section, key) {
            return self.ask_server(format!("set {id} {section}.{key} = {value}"));
        }
        let value_set = self.edit_setting(&id, section, key, value)?;
        let is_clamped = matches!(parse_value(&setting.kind, value), Parsed::Clamped(_));
        let note = if is_clamped {
            ", the nearest that its range allows"
        } else {
            ""
        };
        let reach = self.reach(&id, setting).unwrap_or_default();
        let answer = format!("{id}: {section}.{key} is {value_set}{note}.{reach}");
        // Kennel's own lines have no source.
        self.awaited.guest = Some(if id == HOST_ID { String::new() } else { id });
        Ok(answer)
    }

    /// `kennel log ID LEVEL`
    pub(super) fn set_log_level(&mut self, arguments: &str) -> Answer {
        let (id, level) = first_word(arguments);
        if level.is_empty() {
            return Err("Write: kennel log ID LEVEL".into());
        }
        self.find(&id)?;
        level.parse::<LogLevel>()?;
        let mut entries = self.host_list("Guests", "Log Levels");
        entries.retain(|entry| term_of(entry, &id).is_none());
        entries.push(format!("{id}/{level}"));
        self.edit_setting(HOST_ID, "Guests", "Log Levels", &entries.join(", "))?;
        Ok(format!("{id}'s log level is {level}."))
    }

    /// The answer is printed when it comes.
    pub(super) fn ask_server(&mut self, line: String) -> Answer {
        self.sharing.ask_server(line, self.game)?;
        Ok(String::new())
    }

    /// A sentence on who goes without a value that a server has just been given.
    fn reach(&self, id: &str, setting: &Setting) -> Option<String> {
        let (guest, config) = (self.guests.get(id)?, self.guests.config());
        if config.is_disabled(id) {
            return Some(format!(" It reaches nobody while {id} is disabled."));
        }
        let is_dedicated = self.game.world?.kind == GameKind::Dedicated;
        let has_players = is_dedicated || self.sharing.players(false).next().is_some();
        let sides = &guest.program().manifest.sides;
        if !has_players || !sides.contains(&Side::Client) || config.rules(id, setting) {
            return None;
        }
        let outcome = match is_dedicated && !sides.contains(&Side::Server) {
            true => format!("and {id} runs only on players' games, so it reaches nobody"),
            false => "so players' games keep their own values".into(),
        };
        Some(format!(
            " It is not synced, {outcome}. To send it to them: kennel enforce {id} {}",
            setting.full_name()
        ))
    }
}

/// What follows the slash in `guest/term`, if the entry is about this guest.
pub(super) fn term_of<'a>(entry: &'a str, id: &str) -> Option<&'a str> {
    let (guest, term) = entry.split_once('/')?;
    (guest_id(guest.trim()).as_deref() == Ok(id)).then_some(term.trim())
}

/// A key that is unique needs no section.
pub(super) fn find_setting(id: &str, settings: &Settings, name: &str) -> Result<Setting, String> {
    let all = || settings.values.iter().map(|(setting, _)| setting);
    match all().filter(|it| is_named(it, name)).collect::<Vec<_>>()[..] {
        [setting] => Ok(setting.clone()),
        [] => {
            let known = Vec::from_iter(all().flat_map(|it| [it.key.clone(), it.full_name()]));
            let key = name.rsplit_once(' ').map_or("", |(key, _)| key.trim_end());
            let hint = match all().any(|it| is_named(it, key)) {
                true => " Put = between the key and its value.".into(),
                false => did_you_mean(name, known.iter().map(String::as_str)),
            };
            Err(format!("{id} has no setting \"{name}\".{hint}"))
        }
        ref several => {
            let names = Vec::from_iter(several.iter().map(|it| it.full_name()));
            Err(format!("Say which: {}.", names.join(", or ")))
        }
    }
}

fn show_settings(id: &str, settings: &Settings, only: Option<&Setting>) -> String {
    let in_force = settings.in_force();
    let shown = in_force
        .iter()
        .filter(|(setting, _)| only.is_none_or(|only| only == *setting));
    let lines: Vec<_> = shown
        .map(|(setting, value)| {
            let source = if settings.is_ruled(&setting.section, &setting.key) {
                " (the server's)"
            } else {
                ""
            };
            format!("{} = {value}{source}", setting.full_name())
        })
        .collect();
    if lines.is_empty() {
        format!("{id} has no settings.")
    } else {
        lines.join("\n")
    }
}
