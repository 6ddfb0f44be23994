//! The commands that change something.

use kennel_cfg::{Parsed, parse_value};
use kennel_manifest::{Setting, did_you_mean, fold};

use super::{Answer, Asker, Console, first_word};
use crate::base::config::{HOST_ID, LogLevel};
use crate::guests::{Guest, Guests};

impl Console<'_> {
    pub(super) fn control(&mut self, verb: &str, id: &str, asker: &Asker) -> Answer {
        let is_disabled = self.guests.config().is_disabled(id);
        let Some(guest) = self.guests.edit(id) else {
            // A server's guest is not even fetched while it is disabled.
            return match verb == "enable" && is_disabled {
                true => self.switch(verb, id),
                false => Err(no_such(id, self.guests)),
            };
        };
        let answer = match verb {
            "reload" | "rollback" if is_disabled => {
                return Err(format!("{id} is disabled. First: kennel enable {id}"));
            }
            "rollback" if guest.is_served => {
                return Err(format!(
                    "The server decides which version of {id} runs. Its admins can use: kennel server rollback {id}"
                ));
            }
            "rollback" => match guest.roll_back() {
                Some(program) => Some(format!("Rolling {id} back to {program}.")),
                None => {
                    return Err(format!(
                        "No other version of {id} has run since it was installed or the game started."
                    ));
                }
            },
            "reload" => {
                guest.reload();
                Some(format!("Reloading {id}."))
            }
            _ => {
                guest.clear_faults();
                None
            }
        };
        guest.reloads += u32::from(matches!(verb, "reload" | "enable"));
        guest.cause = format!("Asked by {asker}.");
        answer.map_or_else(|| self.switch(verb, id), Ok)
    }

    /// `kennel set ID [KEY [= VALUE]]`. Without a value, it shows those in force.
    pub(super) fn set(&mut self, arguments: &str, asker: &Asker) -> Answer {
        let (id, rest) = first_word(arguments);
        match id.as_str() {
            "" => return Err("Write: kennel set ID Section.Key = VALUE".into()),
            HOST_ID => return Err("Kennel's own settings are changed in config/kennel.cfg.".into()),
            _ => {}
        }
        let guest = self.find(&id)?;
        let (name, value) = rest.split_once('=').map_or((rest, None), |(name, value)| {
            (name.trim(), Some(value.trim()))
        });
        let wanted = (!rest.is_empty())
            .then(|| find_setting(guest, name))
            .transpose()?;
        let (Some(setting), Some(value)) = (&wanted, value) else {
            return Ok(show_settings(guest, wanted.as_ref()));
        };
        let (section, key) = (&setting.section, &setting.key);
        if guest.settings.is_ruled(section, key) {
            return self.ask_server(format!("set {id} {section}.{key} = {value}"));
        }
        if matches!(asker, Asker::Admin(_)) && !setting.synced {
            return Err(format!(
                "{section}.{key} is not synced, so it can be changed only on the server itself."
            ));
        }
        let value_set = self.edit_setting(&id, section, key, value)?;
        let is_clamped = matches!(parse_value(&setting.kind, value), Parsed::Clamped(_));
        let note = if is_clamped {
            ", the nearest that its range allows"
        } else {
            ""
        };
        Ok(format!("{id}: {section}.{key} is {value_set}{note}."))
    }

    /// The answer is printed when it comes.
    pub(super) fn ask_server(&mut self, line: String) -> Answer {
        self.sharing.ask_server(line, self.game)?;
        Ok(String::new())
    }

    /// `kennel log ID LEVEL`
    pub(super) fn set_log_level(&mut self, arguments: &str) -> Answer {
        let (id, level) = first_word(arguments);
        if level.is_empty() {
            return Err("Write: kennel log ID LEVEL".into());
        }
        self.find(&id)?;
        level.parse::<LogLevel>()?;
        let values = &self.guests.host_settings().values;
        let entries = values.get("Guests", "Log Levels").map(ToString::to_string);
        let entries = entries.unwrap_or_default();
        let is_other = |entry: &&str| {
            entry
                .split_once('/')
                .is_none_or(|(guest, _)| !guest.trim().eq_ignore_ascii_case(&id))
        };
        let own = format!("{id}/{level}");
        let entries: Vec<_> = entries
            .split(", ")
            .filter(is_other)
            .chain([&*own])
            .collect();
        self.edit_setting(HOST_ID, "Guests", "Log Levels", &entries.join(", "))?;
        Ok(format!("{id}'s log level is {level}."))
    }

    /// Returns the value that the setting now has.
    fn edit_setting(&mut self, id: &str, section: &str, key: &str, raw: &str) -> Answer {
        let mut edited = Ok(String::new());
        self.guests.edit_settings(id, self.workers, |settings| {
            let index = settings.edit(section, key, raw, self.workers);
            edited = index.map(|index| settings.values.values()[index].to_string());
            edited.is_ok()
        });
        edited.map_err(|cause| format!("Nothing has changed: {cause}."))
    }

    fn find(&self, id: &str) -> Result<&Guest, String> {
        self.guests.get(id).ok_or_else(|| no_such(id, self.guests))
    }

    fn switch(&mut self, verb: &str, id: &str) -> Answer {
        let mut disabled = self.guests.config().disabled.clone();
        disabled.retain(|other| other != id);
        disabled.extend((verb == "disable").then(|| id.into()));
        self.edit_setting(HOST_ID, "Guests", "Disabled", &disabled.join(", "))?;
        let was_required = verb == "disable" && self.sharing.terms_of(id) == "required";
        let note = if was_required {
            " Until it is enabled, players do not need it."
        } else {
            ""
        };
        Ok(format!("{id} is {verb}d.{note}"))
    }
}

fn no_such(id: &str, guests: &Guests) -> String {
    let hint = did_you_mean(id, guests.iter().map(|guest| guest.id.as_str()));
    format!("There is no guest \"{id}\".{hint}")
}

/// A key that is unique needs no section.
fn find_setting(guest: &Guest, name: &str) -> Result<Setting, String> {
    let settings = || guest.settings.values.iter().map(|(setting, _)| setting);
    let is_named = |setting: &&Setting| {
        [&setting.key, &full_name(setting)]
            .iter()
            .any(|known| fold(known) == fold(name))
    };
    match settings().filter(is_named).collect::<Vec<_>>()[..] {
        [setting] => Ok(setting.clone()),
        [] => {
            let known: Vec<_> = settings()
                .flat_map(|setting| [setting.key.clone(), full_name(setting)])
                .collect();
            let hint = did_you_mean(name, known.iter().map(String::as_str));
            Err(format!("{} has no setting \"{name}\".{hint}", guest.id))
        }
        ref several => {
            let names: Vec<_> = several.iter().copied().map(full_name).collect();
            Err(format!("Say which: {}.", names.join(", or ")))
        }
    }
}

fn show_settings(guest: &Guest, only: Option<&Setting>) -> String {
    let in_force = guest.settings.in_force();
    let shown = in_force
        .iter()
        .filter(|(setting, _)| only.is_none_or(|only| only == *setting));
    let lines: Vec<_> = shown
        .map(|(setting, value)| {
            let source = if guest.settings.is_ruled(&setting.section, &setting.key) {
                " (the server's)"
            } else {
                ""
            };
            format!("{} = {value}{source}", full_name(setting))
        })
        .collect();
    if lines.is_empty() {
        format!("{} has no settings.", guest.id)
    } else {
        lines.join("\n")
    }
}

fn full_name(setting: &Setting) -> String {
    format!("{}.{}", setting.section, setting.key)
}
