//! The runtime's state, and what happens at the start of a frame.

use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use kennel_abi::{Filter, Game, HookId, Roles, World, effect};

use crate::admin::Desk;
use crate::background::{Background, Batch, Job, Report};
use crate::catalogue::Catalogue;
use crate::config::{Config, HOST_ID, host_manifest};
use crate::guest::Guest;
use crate::logging::LogQueue;
use crate::moves::Move;
use crate::network::Network;
use crate::publish::Published;
use crate::session::Session;
use crate::settings::Settings;

const MAX_NOTICES: usize = 10;

pub struct Options {
    /// The BepInEx folder.
    pub root: PathBuf,
    /// The time between two scans of the folders.
    pub poll: Duration,
    /// The subscriber that the caller has installed. Its lines leave as effects.
    pub logs: LogQueue,
}

pub struct Runtime {
    /// How often the loader has called into native code, for `kennel top`.
    pub crossings: u64,
    pub(crate) host: Host,
    /// In the order in which they are asked.
    pub(crate) guests: Vec<Guest>,
    pub(crate) catalogue: Catalogue,
    pub(crate) own_settings: Settings,
    pub(crate) published: Published,
    /// A line on each hook, query and effect that the loader cannot serve.
    pub(crate) switched_off: Vec<String>,
    pub(crate) moves: Vec<Move>,
    pub(crate) network: Network,
    pub(crate) desk: Desk,
    config_mistakes: Vec<String>,
    logs: LogQueue,
    effects: Vec<u8>,
}

/// What every guest draws on.
pub(crate) struct Host {
    pub session: Box<Session>,
    pub config: Config,
    pub background: Background,
}

impl Runtime {
    pub fn new(options: Options, game: Box<dyn Game>) -> io::Result<Self> {
        let background = Background::start(&options.root, options.poll)?;
        let mut session = Box::new(Session::new(game));
        session.outbox.push_text::<effect::AddCommand>(
            "kennel\nLists and controls Kennel's guests. Try: kennel help",
        );
        let every_connection = Filter {
            hook: HookId::NETWORK,
            roles: Roles::PLAYER,
            skips_idle: 0,
        };
        session
            .outbox
            .push::<effect::Subscribe>(&every_connection, &[]);
        Ok(Self {
            crossings: 0,
            host: Host {
                session,
                config: Config::default(),
                background,
            },
            guests: Vec::new(),
            catalogue: Catalogue::default(),
            own_settings: Settings::new(host_manifest().clone()),
            published: Published::default(),
            switched_off: Vec::new(),
            moves: Vec::new(),
            network: Network::default(),
            desk: Desk::default(),
            config_mistakes: Vec::new(),
            logs: options.logs,
            effects: Vec::new(),
        })
    }

    /// Lets finished background work take effect, then ticks. A frame of no length does only the first.
    pub fn frame(&mut self, seconds: f32) {
        let passes = seconds > 0.0 && seconds.is_finite();
        if passes {
            self.host.session.uptime += f64::from(seconds);
        }
        while let Some(report) = self.host.background.next_report() {
            self.take_in(report);
        }
        self.listen();
        for guest in &mut self.guests {
            guest.usage.begin_frame();
            if guest.unsettled {
                self.network.is_stale = true;
                guest.settle(&mut self.host);
            }
        }
        if self.host.session.republish {
            self.guests.sort_by_cached_key(|guest| {
                (Reverse(guest.program().manifest.priority), guest.id.clone())
            });
        }
        self.speak();
        if passes {
            self.watch_moves();
            self.guests
                .iter_mut()
                .for_each(|guest| guest.tick(&mut self.host));
        }
        self.show_notices();
    }

    pub fn world_entered(&mut self, world: World) {
        self.host.session.set_world(Some(world));
        self.network.is_stale = true;
        self.guests
            .iter_mut()
            .for_each(|guest| guest.unsettled = true);
    }

    pub fn world_left(&mut self) {
        self.host.session.set_world(None);
        self.moves.clear();
        self.guests
            .iter_mut()
            .for_each(|guest| guest.leave_world(&mut self.host));
    }

    /// A value was changed in the settings window. One that cannot be read is left: the player is still typing it.
    pub fn setting_edited(&mut self, id: &str, section: &str, key: &str, raw: &str) {
        if id == HOST_ID {
            if self
                .own_settings
                .edit_in_window(section, key, raw, &self.host.background)
                .is_ok()
            {
                self.apply_config();
            }
        } else if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) {
            if guest.settings.is_ruled(section, key) {
                self.network
                    .propose_edit([id, section, key, raw], self.host.session.uptime);
            } else if guest
                .settings
                .edit_in_window(section, key, raw, &self.host.background)
                .is_ok()
            {
                guest.reconsider();
            }
        }
    }

    pub fn note_switched_off(&mut self, line: &str) {
        self.switched_off.push(line.into());
    }

    #[inline]
    pub fn has_effects(&self) -> bool {
        let session = &self.host.session;
        session.republish || !session.outbox.is_empty() || !self.logs.is_empty()
    }

    /// The buffered effects, which stay valid until the next call of this.
    pub fn take_effects(&mut self) -> &[u8] {
        if std::mem::take(&mut self.host.session.republish) {
            self.published.update(&self.guests, &mut self.host.session);
        }
        self.route_posts();
        for line in self.logs.take() {
            let fields = format!("{}\n{}", line.source, line.text);
            self.host
                .session
                .outbox
                .push::<effect::Log>(&line.severity, fields.as_bytes());
        }
        self.host.session.outbox.take_into(&mut self.effects);
        &self.effects
    }

    fn take_in(&mut self, report: Report) {
        match report {
            Report::Files { changed, removed } => {
                self.host.background.begin(Job::Files(Batch {
                    changed,
                    removed,
                    limits: self.host.config.limits,
                }));
            }
            Report::Compiled(outcomes) => {
                self.catalogue.take_in(outcomes, &self.host.background);
                self.follow_catalogue();
            }
            Report::Settings { id, text } if id == HOST_ID => {
                if self.own_settings.read(text) {
                    self.apply_config();
                }
            }
            Report::Settings { id, text } => {
                if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id)
                    && guest.settings.read(text)
                {
                    guest.reconsider();
                }
            }
            Report::Saved { id, edit, written } if id == HOST_ID => {
                self.own_settings
                    .saved(edit, written, &self.host.background)
            }
            Report::Saved { id, edit, written } => {
                if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) {
                    guest.settings.saved(edit, written, &self.host.background);
                }
            }
            Report::Instantiated(program, instance) => match self
                .guests
                .iter_mut()
                .find(|guest| guest.id == program.manifest.id)
            {
                Some(guest) => guest.receive(program, instance, &self.host),
                None => self.host.background.discard(instance),
            },
            Report::Downloaded { offer, outcome } => self.network.downloaded(&offer, outcome),
            Report::Packed { hash, parcel } => self.network.packed(&hash, parcel),
            Report::Consent(text) => self.network.read_consent(text),
            Report::Commands(text) => self.obey_command_file(text),
        }
    }

    pub(crate) fn follow_catalogue(&mut self) {
        let (winners, served) = (self.catalogue.winners(), &self.catalogue.served);
        let is_gone = |guest: &mut Guest| match guest.is_served {
            true => !served.contains_key(&guest.id),
            false => !winners.contains_key(guest.id.as_str()),
        };
        for guest in self.guests.extract_if(.., is_gone) {
            match guest.is_served {
                true => tracing::info!(guest = guest.id, "The server's copy is no longer used."),
                false => tracing::info!(guest = guest.id, "Removed: its file is gone."),
            }
            guest.settings.leave_window(&mut self.host.session.outbox);
            self.host.background.discard(guest);
        }
        for (id, (_, program)) in winners {
            let is_served = served.contains_key(id);
            match self.guests.iter_mut().find(|guest| guest.id == id) {
                Some(guest) => guest.offer(program, is_served, &self.host),
                None => self.guests.push(Guest::new(program, is_served, &self.host)),
            }
        }
        self.host.session.republish = true;
        self.network.is_stale = true;
    }

    pub(crate) fn apply_config(&mut self) {
        let (config, mistakes) = Config::read(&self.own_settings.values);
        for mistake in mistakes
            .iter()
            .filter(|mistake| !self.config_mistakes.contains(mistake))
        {
            tracing::warn!("config/kennel.cfg: {mistake}");
        }
        self.config_mistakes = mistakes;
        if config.limits != self.host.config.limits {
            let refused = self
                .catalogue
                .files()
                .filter(|(_, file)| file.problem.is_some());
            let changed = refused.map(|(path, _)| path.to_owned()).collect();
            self.host.background.begin(Job::Files(Batch {
                changed,
                removed: Vec::new(),
                limits: config.limits,
            }));
        }
        self.network
            .reconfigure(config.limits != self.host.config.limits);
        self.host.config = config;
        self.own_settings
            .update_window(&mut self.host.session.outbox);
        self.guests.iter_mut().for_each(Guest::reconsider);
    }

    fn show_notices(&mut self) {
        let session = &mut self.host.session;
        // A dedicated server never gets a player.
        session.notices.truncate(MAX_NOTICES);
        if !session.notices.is_empty() && session.has_player() {
            for notice in std::mem::take(&mut session.notices) {
                session.outbox.push_text::<effect::ShowMessage>(&notice);
            }
        }
    }
}
