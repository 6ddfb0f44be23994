//! A game that has changed under the loader: what the doctor says of it, and what still runs in it.

use std::collections::BTreeSet;
use std::fs;

use kennel_abi::{GAME_HOOKS, OrderKind};
use kennel_manifest::Hook;
use kennel_tests::{assert_passes, dist, kennel};

use crate::sandbox::{GAME, Sandbox};

const UNITY: &str = "arena_Data/Managed/UnityEngine.CoreModule.dll";
const BEPINEX: &str = "BepInEx/core/BepInEx.dll";
const HARMONY: &str = "BepInEx/core/0Harmony.dll";

const APPLIERS: &str = "effects holdings.request, holdings.watch, orders.set-think-intervals, patches.apply, \
    patches.subscribe, scene.respawn-at";

fn every_hook() -> String {
    let hooks = GAME_HOOKS.map(Hook::name).into_iter();
    let orders = OrderKind::ALL.map(OrderKind::patches);
    let names = BTreeSet::from_iter(
        hooks
            .chain(orders)
            .chain(["network", "holdings", "respawn", "resting"]),
    );
    format!("hooks {}", Vec::from_iter(names).join(", "))
}

/// Each case is a change, then the one finding's title, a part of what it found instead, and its cost.
#[track_caller]
fn assert_caught(assembly: &str, cases: &[[&str; 4]]) {
    for [change, title, found, cost] in cases {
        let sandbox = Sandbox::mutated(assembly, change);
        let report = sandbox.assert_doctor(&["arena"], 1, &["\n1 finding in "]);
        let lines: Vec<&str> = report.lines().map(str::trim).collect();
        assert_eq!((lines[0], lines[3]), (*title, *cost), "{change}");
        assert!(lines[2].contains(found), "{change}: {report}");
    }
}

#[test]
fn the_doctor_passes_the_untouched_arena() {
    let checked = [
        "assembly_valheim ",
        "UnityEngine.CoreModule ",
        "BepInEx ",
        "0Harmony ",
    ];
    let report = Sandbox::new().assert_doctor(&["arena"], 0, &checked);
    assert!(report.starts_with("No findings in "), "{report}");
    assert!(
        report.contains("Kennel itself is not installed"),
        "{report}"
    );
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_a_referenced_member() {
    let follow = "Switches off: hooks follow, may-flee, may-think, standstills; effects custody.claim, movement.hand-over";
    let search = "Switches off: hooks find-enemy, truces";
    assert_caught(GAME, &[
        ["BaseAI::StopMoving rename StopMove", "BaseAI.StopMoving is missing.", "BaseAI.StopMove()", follow],
        ["BaseAI::StopMoving retype", "BaseAI.StopMoving has another signature.", "Char", follow],
        ["BaseAI::StopMoving static", "BaseAI.StopMoving is now static.", "static", follow],
        ["BaseAI::StopMoving move MonsterAI", "BaseAI.StopMoving is declared by MonsterAI instead.", "MonsterAI.", follow],
        ["BaseAI::StopMoving hide", "BaseAI.StopMoving is less visible than expected.", "private", "Still binds, but puts at risk: hooks follow, may-flee, may-think, standstills; effects custody.claim, movement.hand-over"],
        ["Character::m_aiSkipTarget retype", "Character.m_aiSkipTarget has another type.", "Char ", search],
        ["Character::m_aiSkipTarget static", "Character.m_aiSkipTarget is now static.", "static", search],
        ["Character::IsBoss rename IsABoss", "Character.IsBoss is missing.", "IsABoss", "Switches off: query characters.details"],
        ["Terminal::AddString parameter text line", "Terminal.AddString has other parameter names.", "string line", "Still binds, but puts at risk: effect console.print"],
        ["ZNet::IsDedicated rename IsHeadless", "ZNet.IsDedicated is missing.", "bool", "Stops Kennel from starting."],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_a_reflected_member() {
    let (review, path) = ("Switches off: hook update-target", "Switches off: query characters.has-path");
    assert_caught(GAME, &[
        ["MonsterAI::m_timeSinceAttacking rename m_sinceAttacking", "MonsterAI.m_timeSinceAttacking is missing.", "m_sinceAttacking", review],
        ["MonsterAI::m_timeSinceAttacking retype", "MonsterAI.m_timeSinceAttacking has another type.", "Char", review],
        ["MonsterAI::m_timeSinceAttacking static", "MonsterAI.m_timeSinceAttacking is now static.", "static", review],
        ["MonsterAI::m_timeSinceAttacking move BaseAI", "MonsterAI.m_timeSinceAttacking is declared by BaseAI instead.", "BaseAI.", review],
        ["BaseAI::HavePath retype", "BaseAI.HavePath has another signature.", "Char", path],
        ["BaseAI::HavePath hide", "BaseAI.HavePath is less visible than expected.", "private", "Still binds, but puts at risk: query characters.has-path"],
        ["BaseAI::MoveTo parameter run walk", "BaseAI.MoveTo has other parameter names.", "bool walk", "Still binds, but puts at risk: hook follow"],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_a_static_method_or_a_private_class() {
    let (plates, gear) = ("Switches off: hook nameplates", "Switches off: query combat.local-gear");
    assert_caught(GAME, &[
        ["Attack::FindAmmo rename FindArrow", "Attack.FindAmmo is missing.", "static ItemDrop.ItemData Attack.FindArrow", gear],
        ["BaseAI::AggravateAllInArea retype", "BaseAI.AggravateAllInArea has another signature.", "static Char", "Switches off: hook aggravate"],
        ["EnemyHud/HudData rename Plate", "The type EnemyHud.HudData is missing.", "EnemyHud/Plate", plates],
        ["EnemyHud/HudData::m_hoverTimer retype", "EnemyHud.HudData.m_hoverTimer has another type.", "Char", plates],
        ["EnemyHud::m_huds retype", "EnemyHud.m_huds has another type.", "Char", plates],
        ["EnemyHud rename Plates", "The type EnemyHud is missing.", "", plates],
        ["Sadle rename Saddle", "The type Sadle is missing.", "Saddle", plates],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_a_patched_method() {
    let follow = "Switches off: hook follow";
    assert_caught(GAME, &[
        ["BaseAI::Follow rename FollowGo", "BaseAI.Follow is missing.", "FollowGo", follow],
        ["BaseAI::Follow retype", "BaseAI.Follow has another signature.", "Char", follow],
        ["BaseAI::Follow static", "BaseAI.Follow is now static.", "static", follow],
        ["BaseAI::Follow hide", "BaseAI.Follow is less visible than expected.", "private", "Still binds, but puts at risk: hook follow"],
        ["BaseAI::Follow parameter go leader", "BaseAI.Follow cannot give its patch the parameter \"GameObject go\".", "GameObject leader", follow],
        ["MonsterAI::UpdateTarget move BaseAI", "MonsterAI.UpdateTarget is declared by BaseAI instead.", "BaseAI.", "Switches off: hooks truces, update-target"],
        ["Character::RPC_Damage parameter sender peer", "Character.RPC_Damage has other parameter names.", "long peer", "Still binds, but puts at risk: hooks aggravate, on-damage"],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_a_type_or_a_constant() {
    let (off, at_risk) = ("Switches off: hook passes-portal; effects player.announce, screen.show", "Still binds, but puts at risk: hook passes-portal; effects player.announce, screen.show");
    assert_caught(GAME, &[
        ["MessageHud/MessageType rename MessageKind", "The type MessageHud.MessageType is missing.", "MessageKind", off],
        ["MessageHud/MessageType hide", "The type MessageHud.MessageType is less visible than expected.", "not public", at_risk],
        ["MessageHud/MessageType::TopLeft value 7", "MessageHud.MessageType.TopLeft has another value.", "= 7", at_risk],
        ["MessageHud struct", "MessageHud is now a struct.", "struct MessageHud", off],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_doctor_catches_a_change_to_unity_bepinex_or_harmony() {
    let fatal = "Stops Kennel from starting.";
    assert_caught(UNITY, &[
        ["UnityEngine.Time::get_deltaTime retype", "Time.get_deltaTime has another signature.", "Char", fatal],
    ]);
    assert_caught(BEPINEX, &[
        ["BepInEx.BaseUnityPlugin rename UnityPlugin", "The type BaseUnityPlugin is missing.", "BepInEx.UnityPlugin", fatal],
        ["BepInEx.BepInPlugin::.ctor retype", "BepInPlugin..ctor has another signature.", "Char", fatal],
        ["BepInEx.Configuration.ConfigEntry`1::get_Value retype", "ConfigEntry.get_Value has another signature.", "Char", "Switches off: effect window.show-setting"],
        ["BepInEx.Logging.LogLevel::Warning value 3", "LogLevel.Warning has another value.", "= 3", "Still binds, but puts at risk: all of Kennel"],
    ]);
    let no_patches = format!("Switches off: {}; {APPLIERS}", every_hook());
    let patches_at_risk = format!("Still binds, but puts at risk: {}; {APPLIERS}", every_hook());
    assert_caught(HARMONY, &[
        ["HarmonyLib.Harmony::GetPatchInfo rename GetPatches", "Harmony.GetPatchInfo is missing.", "GetPatches", "Switches off: query patches.others"],
        ["HarmonyLib.HarmonyMethod::priority retype", "HarmonyMethod.priority has another type.", "Char", &no_patches],
        ["HarmonyLib.Priority::Normal value 450", "Priority.Normal has another value.", "= 450", &patches_at_risk],
    ]);
}

#[test]
fn the_doctor_accepts_a_referenced_member_that_moved_to_a_base_class() {
    let sandbox = Sandbox::mutated(GAME, "MonsterAI::IsEventCreature move BaseAI");
    sandbox.assert_doctor(&["arena"], 0, &["No findings"]);
}

#[test]
fn the_doctor_reports_a_type_forward_that_leads_nowhere() {
    // UnityEngine.dll holds only forwards to the module that it here replaces, so each leads back to itself.
    let sandbox = Sandbox::new();
    sandbox.rename(
        "arena_Data/Managed/UnityEngine.dll",
        &format!("arena/{UNITY}"),
    );
    let forward = "a forward to UnityEngine.CoreModule.dll, which is missing or lacks it";
    sandbox.assert_doctor(&["arena"], 1, &["The type Vector3 is missing.", forward]);
}

#[test]
fn the_doctor_finds_each_layout_and_a_profile() {
    let sandbox = Sandbox::new();
    sandbox.assert_doctor(&["arena/arena_Data/Managed"], 0, &["BepInEx "]);
    sandbox.assert_doctor(&["arena/arena_Data"], 0, &["BepInEx "]);

    sandbox.rename("BepInEx", "profile/BepInEx");
    let remedy = ["--profile DIR", "1 finding in ", "assembly_valheim "];
    sandbox.assert_doctor(&["arena"], 1, &remedy);

    sandbox.rename("arena_Data", "mac/valheim.app/Contents/Resources/Data");
    sandbox.assert_doctor(&["mac", "--profile", "profile"], 0, &["BepInEx "]);
}

#[test]
fn the_doctor_explains_a_bad_call() {
    let sandbox = Sandbox::new();
    sandbox.assert_doctor(&["nowhere"], 2, &["no folder nowhere"]);
    sandbox.assert_doctor(&["arena", "--profile", "lost"], 2, &["no folder lost"]);
    sandbox.assert_doctor(&["guests"], 2, &["guests has no Managed folder"]);

    let whole = fs::read(sandbox.arena(GAME)).unwrap();
    for damaged in [&[], &b"text"[..], &whole[..whole.len() / 2]] {
        fs::write(sandbox.arena(GAME), damaged).unwrap();
        sandbox.assert_doctor(&["arena"], 2, &["assembly_valheim.dll is damaged"]);
    }
    fs::remove_file(sandbox.arena(GAME)).unwrap();
    sandbox.assert_doctor(&["arena"], 1, &["assembly_valheim.dll is missing"]);
}

/// A wolf that walks up to its player and is hit for 40, with `error` as Kennel's only error.
fn scenario(peer: &str, error: &str, rest: &str) -> String {
    // The real HarmonyX adds an error of its own about a patch that it refuses.
    let is_real = std::env::var_os("KENNEL_BEPINEX").is_some();
    let errors = 1 + usize::from(is_real && error.contains("cannot be patched"));
    format!(
        r#"
        seconds = 10
        global_keys = ["defeated_dragon", "defeated_goblinking"]
        creature = [{{ name = "wolf", prefab = "Wolf", at = [20, 0], tamed = true, follows = "red" }}]
        peer = [{{ name = "red", {peer} }}]
        event = [{{ time = 9, hit = "wolf", damage = 40 }}, {{ time = 9, console = "kennel list" }}]
        expect = [
            {{ log = "", level = "error", count = {errors} }},
            {{ log = '{error}', level = "error", count = 1 }},
            {rest}
        ]"#
    )
}

const GAME_STEERS: &str = r#"{ distance = ["wolf", "red"], max = 4, from = 8, until = 8.5 }"#;
const LEASH_STEERS: &str =
    r#"{ distance = ["wolf", "red"], min = 6, max = 10, from = 8, until = 8.5 }"#;

const REDUCED: &str = r#"{ hits = "wolf", damage = 30, count = 1 }"#;

/// Leash's damage reduction must work throughout.
fn assert_runs_without(change: &str, error: &str, expectations: &[&str]) {
    let rest = [expectations, &[REDUCED]].concat().join(",\n");
    let scenario = scenario(r#"guests = ["leash"]"#, error, &rest);
    assert_passes(&scenario, Sandbox::mutated(GAME, change).path());
}

fn assert_only_hook_is_off(change: &str, hook: &str, cause: &str, steering: &str) {
    let error = format!("The hook {hook} is off, and the others carry on: {cause}");
    let listed = format!("{{ console = 'The hook {hook} is off: {cause}', count = 1 }}");
    let no_other = "{ console = ' is off', count = 1 }";
    assert_runs_without(change, &error, &[&listed, no_other, steering]);
}

#[test]
fn a_renamed_patched_method_switches_off_its_hook_alone() {
    let cause = "BaseAI.Follow is missing";
    assert_only_hook_is_off("BaseAI::Follow rename Trail", "follow", cause, GAME_STEERS);
}

#[test]
fn a_renamed_reflected_field_switches_off_its_hook_alone() {
    let change = "MonsterAI::m_timeSinceAttacking rename m_idle";
    let cause = "MonsterAI.m_timeSinceAttacking is missing";
    assert_only_hook_is_off(change, "update-target", cause, LEASH_STEERS);
}

#[test]
fn a_renamed_patch_parameter_switches_off_its_hook_alone() {
    let change = "BaseAI::Follow parameter go leader";
    assert_only_hook_is_off(change, "follow", "Follow cannot be patched", GAME_STEERS);
}

#[test]
fn a_renamed_referenced_method_switches_off_its_hook_alone() {
    let cause = "the game lacks a member (Method not found: UnityEngine.CapsuleCollider .Character.GetCollider()";
    assert_only_hook_is_off(
        "Character::GetCollider rename GetBody",
        "passages",
        cause,
        LEASH_STEERS,
    );
}

#[test]
fn a_referenced_field_made_static_switches_off_its_hook_alone() {
    let error = "The hook truces is off, and the others carry on: \
                 the game lacks a member (instance field MonsterAI.m_attackPlayerObjects)";
    assert_runs_without(
        "MonsterAI::m_attackPlayerObjects static",
        error,
        &[LEASH_STEERS],
    );
}

#[test]
fn tames_are_throttled_in_a_game_where_they_cannot_rest() {
    let sandbox = Sandbox::mutated(GAME, "ZSyncTransform::m_character rename m_owner");
    let scenario = "seconds = 6\npeer = [{ name = 'red', guests = ['husbandry'] }]\n\
        creature = [{ name = 'boar', prefab = 'Boar', at = [70, 0], tamed = true }]\n\
        expect = [{ log = 'The hook resting is off', count = 1 }, { log = '', level = 'error', count = 1 }, \
        { ticks = 'boar', max = 11, from = 1 }, { steps = 'boar', min = 245, from = 1 }]";
    assert_passes(scenario, sandbox.path());
}

#[test]
fn a_renamed_private_class_switches_off_its_hook_alone() {
    let error = "The hook nameplates is off, and the others carry on: EnemyHud.HudData.m_hoverTimer is missing";
    assert_runs_without("EnemyHud/HudData rename Plate", error, &[LEASH_STEERS]);
}

#[test]
fn a_renamed_type_switches_off_only_what_needs_it() {
    for (change, error) in [
        (
            "Projectile rename Shot",
            "The query combat.strongest-hit-by is off",
        ),
        ("Attack rename Blow", "The query combat.local-gear is off"),
        ("StaticTarget rename Building", "The hook flights is off"),
    ] {
        let sandbox = Sandbox::mutated(GAME, change);
        let (_, report) = kennel(sandbox.path(), &["doctor", "arena"]);
        let (_, cost) = report.split_once("Switches off: ").unwrap();
        let switched_off = cost.lines().next().unwrap().split([',', ';']).count();
        let scenario = scenario(
            r#"guests = ["leash"]"#,
            error,
            &[REDUCED, LEASH_STEERS].join(","),
        )
        .replacen("count = 1 }", &format!("count = {switched_off} }}"), 1);
        assert_passes(&scenario, sandbox.path());
    }
}

#[test]
fn a_renamed_method_switches_off_its_query_alone() {
    let error = "The query characters.has-path is off: BaseAI.HavePath is missing";
    let no_hook = "{ console = 'The hook', count = 0 }";
    assert_runs_without(
        "BaseAI::HavePath rename Reaches",
        error,
        &[
            no_hook,
            "{ console = 'The query characters.has-path is off', count = 1 }",
            LEASH_STEERS,
        ],
    );
}

/// Installs Kennel by hand, since the runner would wait for it to start.
fn assert_game_runs_alone(loader: &[u8], library: Option<&[u8]>, error: &str) {
    let sandbox = Sandbox::new();
    let mut files = Vec::new();
    for (name, bytes) in [("Kennel.dll", Some(loader)), ("libkennel_host.so", library)] {
        if let Some(bytes) = bytes {
            fs::write(sandbox.path().join(name), bytes).unwrap();
            files.push(format!("'plugins/Kennel/{name}' = '{name}'"));
        }
    }
    let peer = format!("kennel = false, files = {{ {} }}", files.join(", "));
    let rest = format!(
        "{{ log = 'Kennel is off', count = 1 }}, {{ same_as_unmodded = true }}, {GAME_STEERS}"
    );
    assert_passes(&scenario(&peer, error, &rest), sandbox.path());
}

fn plugin_file(name: &str) -> Vec<u8> {
    fs::read(dist().join("Kennel").join(name)).unwrap()
}

#[test]
fn a_missing_library_leaves_the_game_running() {
    assert_game_runs_alone(
        &plugin_file("Kennel.dll"),
        None,
        "libkennel_host.so is missing",
    );
}

#[test]
fn a_truncated_library_leaves_the_game_running() {
    let (loader, library) = (plugin_file("Kennel.dll"), plugin_file("libkennel_host.so"));
    for length in [0, 40, library.len() / 2] {
        let error = "libkennel_host.so cannot be loaded";
        assert_game_runs_alone(&loader, Some(&library[..length]), error);
    }
}

#[test]
fn a_library_of_another_version_leaves_the_game_running() {
    let mut loader = plugin_file("Kennel.dll");
    let fingerprint = kennel_abi::FINGERPRINT.to_le_bytes();
    let code = loader.windows(8).position(|bytes| bytes == fingerprint);
    loader[code.expect("the loader holds the fingerprint")] ^= 1;
    let library = plugin_file("libkennel_host.so");
    assert_game_runs_alone(&loader, Some(&library), "is from another version of Kennel");
}

#[test]
fn a_hook_that_is_off_does_not_cost_the_network() {
    let sandbox = Sandbox::mutated(GAME, "BaseAI::Follow rename Trail");
    let scenario = r#"seconds = 0.1
        peer = [{ name = "red" }, { name = "blue", role = "client" }]
        expect = [{ log = "blue (blue) has Kennel", count = 1 }]"#;
    assert_passes(scenario, sandbox.path());
}
