//! A player's gear, as their own game publishes it on their ZDO.

use kennel::combat::Gear;
use kennel::{Damage, state};
use serde::{Deserialize, Serialize};

const FORMAT: u8 = 1;

/// This travels with each update of the player, so it lists only the types of damage that stand out, by their place.
#[derive(Serialize, Deserialize)]
struct Published {
    max_health: f32,
    armour: f32,
    damage_rate: f32,
    /// Those that are not 1.
    susceptibility: Vec<(u8, f32)>,
    /// Those that are not 0.
    weapon: Vec<(u8, f32)>,
}

pub fn data(gear: &Gear) -> Vec<u8> {
    let published = Published {
        // It falls a little every second, as food wears off.
        max_health: gear.max_health.round(),
        armour: gear.armour,
        damage_rate: gear.damage_rate,
        susceptibility: outliers(gear.susceptibility, 1.0),
        weapon: outliers(gear.weapon, 0.0),
    };
    state::encode(FORMAT, &published)
}

/// None for data that is missing, damaged or in another format. The host checks the numbers.
pub fn read(data: &[u8]) -> Option<Gear> {
    let published: Published = state::decode(FORMAT, data)?;
    Some(Gear {
        max_health: published.max_health,
        armour: published.armour,
        damage_rate: published.damage_rate,
        susceptibility: with_outliers(&published.susceptibility, 1.0)?,
        weapon: with_outliers(&published.weapon, 0.0)?,
    })
}

fn outliers(damage: Damage, usual: f32) -> Vec<(u8, f32)> {
    (0..)
        .zip(damage.by_type())
        .filter(|(_, amount)| *amount != usual)
        .collect()
}

fn with_outliers(outliers: &[(u8, f32)], usual: f32) -> Option<Damage> {
    let mut amounts = [usual; Damage::TYPES];
    for (place, amount) in outliers {
        *amounts.get_mut(usize::from(*place))? = *amount;
    }
    Some(amounts.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BYTES: [u8; 25] = [
        1, 0, 0, 47, 67, 0, 0, 88, 66, 0, 0, 128, 63, 1, 4, 0, 0, 0, 0, 1, 2, 0, 0, 134, 66,
    ];

    fn iron(max_health: f32) -> Gear {
        Gear {
            max_health,
            armour: 54.0,
            damage_rate: 1.0,
            susceptibility: Damage {
                chop: 0.0,
                ..[1.0; Damage::TYPES].into()
            },
            weapon: Damage {
                slash: 67.0,
                ..[0.0; Damage::TYPES].into()
            },
        }
    }

    #[test]
    fn other_releases_read_these_bytes() {
        assert_eq!(data(&iron(175.0)), BYTES);
        assert_eq!(read(&BYTES), Some(iron(175.0)));
    }

    #[test]
    fn food_that_wears_off_seldom_changes_them() {
        assert_eq!(data(&iron(175.4)), data(&iron(174.6)));
    }

    #[test]
    fn damaged_data_is_unknown_gear() {
        assert!((0..BYTES.len()).all(|length| read(&BYTES[..length]).is_none()));
        let mut no_such_type = BYTES;
        no_such_type[14] = 12;
        assert_eq!(read(&no_such_type), None);
    }
}
