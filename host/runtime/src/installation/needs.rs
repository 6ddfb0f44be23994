//! Which of a guest's imports stop working when a part of the loader is switched off.

/// A query, an effect, or the hook that carries out an order; then the imports that need it.
#[rustfmt::skip]
const NEEDS: &[(&str, &str)] = &[
    ("GetActor", "characters.get control.set-target control.wander-now control.alert control.calm control.set-aggravated"),
    ("GetDetails", "characters.details"),
    ("LocalPlayer", "characters.local-player"),
    ("Within", "characters.within"),
    ("PlayerName", "characters.player-name"),
    ("Leader", "characters.leader"),
    ("Target", "characters.target"),
    ("IsEnemy", "characters.is-enemy"),
    ("CanSense", "characters.can-sense"),
    ("HasPath", "characters.has-path"),
    ("TemperOf", "characters.temper-of"),
    ("LocalGear", "combat.local-gear"),
    ("StrongestHitBy", "combat.strongest-hit-by"),
    ("AverageHitOn", "combat.average-hit-on"),
    ("PrefabsWith", "components.prefabs-with"),
    ("FieldNumber", "components.number"),
    ("FieldLink", "components.link"),
    ("CanFight", "control.set-target"),
    ("SetTarget", "control.set-target"),
    ("WanderNow", "control.wander-now"),
    ("SetAlerted", "control.alert control.calm"),
    ("SetAggravated", "control.set-aggravated"),
    ("WorldTime", "game.world-time"),
    ("HasGlobalKey", "game.has-global-key"),
    ("GroundHeight", "game.ground-height"),
    ("HasPlugin", "game.has-plugin"),
    ("Send", "messages.send"),
    ("network", "messages.send"),
    ("Place", "movement.teleport"),
    ("HandOver", "movement.hand-over"),
    ("InActiveArea", "movement.hand-over"),
    ("ThinkTotals", "orders.think-totals"),
    ("SetOrders", "orders.set-think-intervals orders.set-avoidances orders.set-stop-distances orders.set-flights \
        orders.set-truces orders.set-nameplates orders.set-labels orders.set-passages"),
    ("SetLabels", "orders.set-labels"),
    ("orders", "orders.set-think-intervals orders.set-avoidances"),
    ("follow", "orders.set-stop-distances"),
    ("flights", "orders.set-flights"),
    ("truces", "orders.set-truces"),
    ("nameplates", "orders.set-nameplates orders.set-labels"),
    ("passages", "orders.set-passages"),
    ("Participants", "peers.players"),
    ("ParticipantName", "peers.players"),
    ("PrefabNames", "prefabs.find prefabs.name prefabs.closest"),
    ("PrefabBody", "prefabs.body"),
    ("IsLoaded", "probes.is-loaded"),
    ("Floor", "probes.floor-below"),
    ("HazardsAt", "probes.hazards-at"),
    ("HasRoom", "probes.has-room"),
    ("IsClear", "probes.is-clear"),
    ("HasAccess", "probes.has-access"),
    ("ShowMessage", "screen.show"),
    ("GetZdo", "zdo.get zdo.refresh movement.teleport movement.hand-over orders.stop-distance"),
    ("IsCreature", "zdo.write movement.teleport movement.hand-over"),
    ("Refresh", "zdo.refresh"),
    ("ScanZdos", "zdo.scan"),
    ("ReadKey", "zdo.read zdo.data zdo.set-data orders.stop-distance"),
    ("WriteKey", "zdo.write zdo.set-data"),
];

pub(super) fn imports_needing(part: &str) -> impl Iterator<Item = &'static str> {
    let rows = NEEDS.iter().filter(move |(name, _)| *name == part);
    rows.flat_map(|(_, imports)| imports.split_whitespace())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn texts(folder: &str) -> String {
        let files = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(folder)
            .read_dir();
        let texts = files
            .unwrap()
            .flat_map(|file| fs::read_to_string(file.unwrap().path()));
        texts.collect()
    }

    #[test]
    fn each_query_and_effect_that_an_import_uses_has_a_row() {
        let source = texts("src/api");
        let uses = ["query::", "effect::"].map(|module| source.split(module).skip(1));
        let names = uses.into_iter().flatten();
        let names = names.filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
        let names: Vec<_> = names.filter(|name| name.len() > 1).collect();
        assert!(names.contains(&"HasPath"));
        for name in names {
            assert_ne!(imports_needing(name).count(), 0, "NEEDS lacks {name}");
        }
    }

    #[test]
    fn each_import_is_in_the_interface() {
        let wit = texts("../../wit");
        for import in NEEDS.iter().flat_map(|row| row.1.split_whitespace()) {
            let (interface, function) = import.split_once('.').unwrap();
            let (_, rest) = wit
                .split_once(&format!("interface {interface} {{"))
                .unwrap();
            let (body, _) = rest.split_once("\n}").unwrap();
            assert!(body.contains(&format!(" {function}: func")), "{import}");
        }
    }
}
