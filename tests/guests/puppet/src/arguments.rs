//! From a command's words to values, and back.

use kennel::prelude::*;

pub fn point(x: &str, z: &str) -> Result<Vec3, String> {
    Ok(Vec3::new(number(x)?, 40.0, number(z)?))
}

pub fn number(text: &str) -> Result<f32, String> {
    text.parse().map_err(|_| format!("{text} is no number"))
}

/// The nearest loaded one, or else any that this game knows of.
pub fn id(prefab: &str) -> Result<Id, String> {
    let known = || Some(scan(prefabs::find(prefab).ok()??).first()?.id);
    nearest(prefab)
        .map(|it| it.id)
        .or_else(known)
        .ok_or(format!("no {prefab}"))
}

pub fn shown(result: impl std::fmt::Debug) -> String {
    format!("{result:?}")
}

/// The nearest character of this prefab to the world's centre.
pub fn nearest(prefab: &str) -> Option<Character> {
    let prefab = prefabs::find(prefab).ok()??;
    let everyone = characters::within(
        Vec3::new(0.0, 40.0, 0.0),
        f32::INFINITY,
        &[Role::Wild, Role::Parked, Role::Following, Role::Player],
    );
    everyone
        .ok()?
        .into_iter()
        .find(|character| character.prefab == prefab)
}

/// One whole pass, which takes more fuel than a call has by default.
pub fn scan(prefab: Prefab) -> Vec<zdo::Found> {
    let (mut found, mut cursor) = (Vec::new(), 0);
    while let Ok(slice) = zdo::scan(cursor, &[prefab], 997) {
        found.extend(slice.found);
        cursor = slice.next;
        if cursor == 0 {
            break;
        }
    }
    found
}
