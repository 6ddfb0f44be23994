//! Why a guest does not run.

use std::fmt;

use kennel_abi::{GameKind, query};
use kennel_manifest::{Capability, Manifest, Side};

use crate::runtime::Host;

#[derive(Clone, PartialEq)]
pub(super) enum Obstacle {
    Disabled,
    NoWorld,
    OnlyFor(Side),
    /// The C# mod that it replaces is installed.
    Rival(String),
    Withheld(Capability),
    WillNotStart(String),
    /// With the last fault.
    Quarantined(String),
}

impl Obstacle {
    /// What stands in the way of a guest with this manifest, whatever its past.
    pub fn before(manifest: &Manifest, host: &mut Host) -> Option<Self> {
        if host.config.disabled.contains(&manifest.id) {
            return Some(Self::Disabled);
        }
        match (
            host.session.world.map(|world| world.kind),
            &manifest.sides[..],
        ) {
            (None, _) => return Some(Self::NoWorld),
            (Some(GameKind::DEDICATED), sides) if !sides.contains(&Side::Server) => {
                return Some(Self::OnlyFor(Side::Client));
            }
            (Some(GameKind::CLIENT), sides) if !sides.contains(&Side::Client) => {
                return Some(Self::OnlyFor(Side::Server));
            }
            _ => {}
        }
        if let Some(rival) = &manifest.replaces
            && host.session.has::<query::HasPlugin>(&rival.plugin)
        {
            return Some(Self::Rival(rival.name.clone()));
        }
        host.config
            .withheld_though_needed(manifest)
            .map(Self::Withheld)
    }

    pub fn is_the_player_s_doing(&self) -> bool {
        matches!(self, Self::Disabled | Self::Rival(_) | Self::Withheld(_))
    }

    /// Logs it, and tells the player if they are going without something that they installed.
    pub fn announce(&self, id: &str, host: &mut Host) {
        let on_screen = match self {
            Self::NoWorld => return,
            Self::Disabled | Self::OnlyFor(_) => {
                return tracing::info!(guest = id, "Not running: {self}.");
            }
            Self::Quarantined(_) => "is quarantined after repeated faults",
            Self::Rival(_) | Self::Withheld(_) | Self::WillNotStart(_) => "has stood down",
        };
        tracing::warn!(guest = id, "Not running: {self}.");
        host.session.notices.push(format!(
            "Kennel: {id} {on_screen}. The log and the command kennel list say why."
        ));
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disabled => f.write_str("disabled in config/kennel.cfg"),
            Self::NoWorld => f.write_str("waiting for a world"),
            Self::OnlyFor(Side::Client) => f.write_str("it has work only on a player's game"),
            Self::OnlyFor(Side::Server) => {
                f.write_str("it has work only on the game that holds the world")
            }
            Self::Rival(name) => write!(
                f,
                "stood down, because the mod {name}, which it replaces, is installed. Remove one of the two"
            ),
            Self::Withheld(capability) => write!(
                f,
                "stood down, because it needs {capability}, which config/kennel.cfg withholds"
            ),
            Self::WillNotStart(cause) => write!(f, "stood down, because {cause}"),
            Self::Quarantined(fault) => {
                write!(
                    f,
                    "quarantined after three faults in a minute (the last in {fault}). Replace its file, or use kennel enable"
                )
            }
        }
    }
}
