//! Whether a guest that was built against one WIT still links against another, and whether guests use all of one.

use std::collections::BTreeMap;

use anyhow::Result;
use wit_parser::decoding::decode;

use super::{Contract, listed};

/// Each change that would break a guest. Types and hooks are closed; all else may only be added to.
pub fn breaks(old: &Contract, new: &Contract) -> Result<Vec<String>> {
    let (before, after) = (items(old)?, items(new)?);
    let mut breaks = Vec::new();
    for (name, was) in &before {
        match after.get(name) {
            None => breaks.push(format!("{name} is gone")),
            Some(is) if is != was => breaks.push(format!("{name} was `{was}`, and is `{is}`")),
            Some(_) => {}
        }
    }
    let hooks = old.hooks();
    let is_in_old_hook = |name: &str| {
        name.split_once('.')
            .is_some_and(|(it, _)| hooks.contains(&it))
    };
    let added = after.keys().filter(|name| !before.contains_key(*name));
    for name in
        added.filter(|name| is_in_old_hook(name) || name.starts_with("the export in imports"))
    {
        breaks.push(format!("{name} is new, and older guests do not export it"));
    }
    Ok(breaks)
}

/// What each item is, by its name. A type that an item names is an item too.
fn items(contract: &Contract) -> Result<BTreeMap<String, String>> {
    let (package, version) = (&contract.package().name, contract.version()?);
    // wasmtime links a guest to any host with the same of these.
    let line = format!(
        "{}:{}@{}.{}",
        package.namespace, package.name, version.major, version.minor
    );
    let mut items = BTreeMap::from([("the package".into(), line)]);
    for (interface, contents) in contract.interfaces() {
        for (name, function) in &contents.functions {
            items.insert(format!("{interface}.{name}"), contract.signature(function));
        }
        for (name, definition) in contract.types(contents) {
            let members = contract.members(definition).into_iter().map(|it| it.text);
            let shape = format!("{} {}", contract.shape(definition), listed(members));
            items.insert(format!("{interface}.{name}"), shape.trim_end().into());
        }
    }
    for world in contract.package().worlds.keys() {
        for (verb, names) in ["import", "export"].into_iter().zip(contract.world(world)) {
            items.extend(
                names
                    .iter()
                    .map(|name| (format!("the {verb} in {world} of {name}"), String::new())),
            );
        }
    }
    Ok(items)
}

/// The functions that none of these guests imports or exports.
pub fn unused(contract: &Contract, guests: &[Vec<u8>]) -> Result<Vec<String>> {
    let functions = |name: &str, interface: &wit_parser::Interface| -> Vec<_> {
        interface
            .functions
            .keys()
            .map(|function| format!("{name}.{function}"))
            .collect()
    };
    let mut unused: Vec<_> = contract
        .interfaces()
        .flat_map(|(name, it)| functions(name, it))
        .collect();
    for guest in guests {
        for (_, interface) in decode(guest)?.resolve().interfaces.iter() {
            let used = functions(interface.name.as_deref().unwrap_or_default(), interface);
            unused.retain(|function| !used.contains(function));
        }
    }
    Ok(unused)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIT: &str = "package kennel:game@0.1.0;
        interface types { record id { user: s64, number: u32 } enum role { wild, tame } flags state { asleep }
            variant error { gone, other(string) } type prefab = s32; }
        interface more { record id { other: u8 } }
        interface zdo { use types.{id, error}; data: func(id: id) -> result<list<u8>, error>; now: func() -> f64; }
        interface tick { tick: func(elapsed: f32); }
        world imports { import zdo; }
        world everything { include imports; export tick; }";

    fn contract(text: &str) -> Contract {
        Contract::parse(text).unwrap()
    }

    fn breaks_of(old: &str, new: &str) -> String {
        assert!(WIT.contains(old), "{old}");
        breaks(&contract(WIT), &contract(&WIT.replacen(old, new, 1)))
            .unwrap()
            .join("; ")
    }

    #[test]
    fn each_kind_of_break_is_caught() {
        for (old, new, complaint) in [
            ("number: u32", "number: u32, more: u8", "types.id was"),
            (", number: u32", "", "types.id was"),
            ("number: u32", "number: u64", "types.id was"),
            ("number: u32", "count: u32", "types.id was"),
            (
                "user: s64, number: u32",
                "number: u32, user: s64",
                "types.id was",
            ),
            ("wild, tame", "wild, tame, boss", "types.role was"),
            ("wild, tame", "tame, wild", "types.role was"),
            ("enum role", "flags role", "types.role was"),
            ("asleep", "asleep, dead", "types.state was"),
            ("gone,", "gone, late,", "types.error was"),
            ("other(string)", "other(u32)", "types.error was"),
            ("prefab = s32", "prefab = u32", "types.prefab was"),
            ("type prefab = s32;", "", "types.prefab is gone"),
            (
                "use types.{id, error};",
                "use types.{error}; use more.{id};",
                "zdo.id was",
            ),
            ("now: func() -> f64;", "", "zdo.now is gone"),
            ("now: func()", "now: async func()", "zdo.now was"),
            ("func(id: id)", "func(id: id, key: string)", "zdo.data was"),
            ("func(id: id)", "func(object: id)", "zdo.data was"),
            ("list<u8>", "list<u16>", "zdo.data was"),
            ("elapsed: f32", "elapsed: f64", "tick.tick was"),
            ("f32);", "f32); tock: func();", "tick.tock is new"),
            ("import zdo;", "", "the import in imports of zdo is gone"),
            (
                "export tick;",
                "",
                "the export in everything of tick is gone",
            ),
            (
                "import zdo;",
                "import zdo; export more;",
                "the export in imports of more is new",
            ),
            ("@0.1.0", "@0.2.0", "the package was"),
        ] {
            let breaks = breaks_of(old, new);
            assert!(breaks.contains(complaint), "{old} to {new}: {breaks}");
        }
    }

    #[test]
    fn additions_are_allowed() {
        for (old, new) in [
            (
                "now: func()",
                "record clock { hour: u8 } later: func() -> clock; now: func()",
            ),
            ("type prefab", "type session = s64; type prefab"),
            (
                "world imports {",
                "interface maps { open: func(); } world imports { import maps;",
            ),
            (
                "world everything {",
                "interface born { born: func(); } world everything { export born;",
            ),
            ("interface tick", "/// A comment.\ninterface tick"),
            ("@0.1.0", "@0.1.1"),
        ] {
            assert_eq!(breaks_of(old, new), "");
        }
    }
}
