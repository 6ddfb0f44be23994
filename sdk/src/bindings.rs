//! Generated from `wit/`. Each hook is a world of its own, so that a guest exports only those that it asks for.

mod generated {
    wit_bindgen::generate!({ path: "../wit", world: "imports", additional_derives: [PartialEq] });
}

pub use generated::kennel::game as imports;

macro_rules! hook_worlds {
    ($($module:ident: $export_macro:tt, $world:tt $(, $types:tt)?;)*) => {$(
        pub mod $module {
            wit_bindgen::generate!({
                path: "../wit",
                inline: $world,
                with: { $($types: crate::bindings::imports::types)? },
                additional_derives: [PartialEq],
                pub_export_macro: true,
                export_macro_name: $export_macro,
            });
        }
    )*};
}

#[allow(
    clippy::too_many_arguments,
    reason = "the canonical ABI flattens records into arguments"
)]
pub mod hooks {
    hook_worlds! {
        lifecycle: "export_lifecycle",
            "package sdk:hook; world only-lifecycle { export kennel:game/lifecycle@0.1.0; }";
        command: "export_command",
            "package sdk:hook; world only-command { export kennel:game/command@0.1.0; }";
        tick: "export_tick",
            "package sdk:hook; world only-tick { export kennel:game/tick@0.1.0; }";
        world_entered: "export_world_entered",
            "package sdk:hook; world only-world-entered { export kennel:game/world-entered@0.1.0; }";
        world_left: "export_world_left",
            "package sdk:hook; world only-world-left { export kennel:game/world-left@0.1.0; }";
        find_enemy: "export_find_enemy",
            "package sdk:hook; world only-find-enemy { export kennel:game/find-enemy@0.1.0; }", "kennel:game/types@0.1.0";
        update_target: "export_update_target",
            "package sdk:hook; world only-update-target { export kennel:game/update-target@0.1.0; }", "kennel:game/types@0.1.0";
        follow: "export_follow",
            "package sdk:hook; world only-follow { export kennel:game/follow@0.1.0; }", "kennel:game/types@0.1.0";
        on_damage: "export_on_damage",
            "package sdk:hook; world only-on-damage { export kennel:game/on-damage@0.1.0; }", "kennel:game/types@0.1.0";
        wander: "export_wander",
            "package sdk:hook; world only-wander { export kennel:game/wander@0.1.0; }", "kennel:game/types@0.1.0";
        breed: "export_breed",
            "package sdk:hook; world only-breed { export kennel:game/breed@0.1.0; }", "kennel:game/types@0.1.0";
        aggravate: "export_aggravate",
            "package sdk:hook; world only-aggravate { export kennel:game/aggravate@0.1.0; }", "kennel:game/types@0.1.0";
        move_ended: "export_move_ended",
            "package sdk:hook; world only-move-ended { export kennel:game/move-ended@0.1.0; }", "kennel:game/types@0.1.0";
        message: "export_message",
            "package sdk:hook; world only-message { export kennel:game/message@0.1.0; }", "kennel:game/types@0.1.0";
        on_attack: "export_on_attack",
            "package sdk:hook; world only-on-attack { export kennel:game/on-attack@0.1.0; }", "kennel:game/types@0.1.0";
    }
}
