//! Refuses import cycles in every crate of the workspace, and holds the runtime to its layers.
//!
//! An import is of the module that defines the thing, through any re-exports. Among the modules in a module, each
//! counts with all that is inside it, and the outer module's own code counts as one more.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{cargo, output, root};
use imports::{Crate, Name};

const RUNTIME: &str = "host/runtime/src/lib.rs";

/// From the lowest. A module may import only those in the rows before its own.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["game"],
    &["api"],
    &["sandbox"],
    &["workers"],
    &["guests"],
    &["sharing"],
    &["console", "installation"],
    &["runtime"],
];

pub fn check() -> Result<()> {
    let metadata = output(&mut cargo("metadata --no-deps --format-version 1"))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let targets = packages
        .flat_map(|package| package["targets"].as_array())
        .flatten();
    let mut report = String::new();
    for target in targets {
        let file = Path::new(
            target["src_path"]
                .as_str()
                .context("a target has no source")?,
        );
        let modules = Crate::parse(file, &|path| fs::read_to_string(path).ok())?;
        let mut faults = cycles(&modules);
        if file.ends_with(RUNTIME) {
            faults.extend(breaches(&modules, LAYERS));
        }
        let file = file.strip_prefix(root()).unwrap_or(file).display();
        report.extend(faults.iter().map(|fault| format!("\n{file}: {fault}")));
    }
    ensure!(
        report.is_empty(),
        "some modules import what they may not. Move what both need into a module below them.{report}"
    );
    Ok(())
}

/// Each import that does not lead to a lower layer. The last layer holds `Runtime`, so no other can name that.
fn breaches(modules: &Crate, layers: &[&[&str]]) -> BTreeSet<String> {
    let row = |name: &Name| {
        layers
            .iter()
            .position(|row| row.contains(&name[0].as_str()))
    };
    let mut faults = BTreeSet::new();
    for (from, to, item) in modules.imports() {
        let import = describe(from, &to, item);
        match (from.first(), to.first()) {
            (own, other) if own == other => {}
            (Some(_), Some(_)) if row(&to).is_some_and(|to| Some(to) < row(from)) => {}
            _ => _ = faults.insert(format!("{import}, which is not in a layer below it")),
        }
    }
    faults
}

/// The cycles, each with an import for each of its steps.
fn cycles(modules: &Crate) -> BTreeSet<String> {
    let mut graph = BTreeMap::<Name, BTreeMap<Name, String>>::new();
    // A module's own code, as opposed to that module with all that is inside it.
    let own_code = |name: &Name| [&name[..], &["self".into()]].concat();
    for (from, to, item) in modules.imports() {
        let (source, target) = (own_code(from), own_code(&to));
        let shared = source
            .iter()
            .zip(&target)
            .take_while(|(a, b)| a == b)
            .count();
        let steps = graph.entry(source[..=shared].into()).or_default();
        steps
            .entry(target[..=shared].into())
            .or_insert_with(|| describe(from, &to, item));
    }

    let mut found = BTreeSet::new();
    for start in graph.keys() {
        let (mut routes, mut seen) = (vec![(start, Vec::new())], BTreeSet::new());
        let mut index = 0;
        while let Some((at, route)) = routes.get(index).cloned() {
            // Only from the first of its modules, so that each cycle is found once.
            let steps = graph.get(at).into_iter().flatten();
            for (next, import) in steps.filter(|(next, _)| *next >= start) {
                let route = [&route[..], &[import.as_str()]].concat();
                if next == start {
                    found.insert(format!("a cycle: {}", route.join("; ")));
                } else if seen.insert(next) {
                    routes.push((next, route));
                }
            }
            index += 1;
        }
    }
    found
}

fn describe(from: &Name, to: &Name, item: Option<String>) -> String {
    let spelled = |name: &[String]| [&["crate".into()], name].concat().join("::");
    let thing: Name = to.iter().cloned().chain(item).collect();
    format!("{} imports {}", spelled(from), spelled(&thing))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(files: &[(&str, &str)]) -> Crate {
        let read = |path: &Path| {
            let file = files.iter().find(|(name, _)| Path::new(name) == path);
            file.map(|(_, text)| text.to_string())
        };
        Crate::parse(Path::new("src/lib.rs"), &read).unwrap()
    }

    #[test]
    fn a_cycle_is_found_across_files_and_named_by_its_imports() {
        let modules = parsed(&[
            ("src/lib.rs", "mod a; mod b; mod c;"),
            ("src/a.rs", "use crate::b::B; pub struct A;"),
            ("src/b/mod.rs", "mod inner; pub use inner::B;"),
            ("src/b/inner.rs", "pub struct B(crate::c::C);"),
            ("src/c.rs", "pub struct C(Box<super::a::A>);"),
        ]);
        let cycle = "a cycle: crate::a imports crate::b::inner::B; crate::b::inner imports crate::c::C; crate::c imports crate::a::A";
        assert_eq!(Vec::from_iter(cycles(&modules)), [cycle]);
    }

    #[test]
    fn a_cycle_is_found_however_its_last_import_is_written() {
        for (case, b, is_cycle) in [
            ("none", "", false),
            ("a use", "use crate::a::A;", true),
            ("a group", "use crate::{a::{self as first}};", true),
            ("a use in a function", "fn f() { use super::a::A; }", true),
            ("a glob", "use crate::a::*; fn f(_: A) {}", true),
            ("a re-export", "use crate::A;", true),
            (
                "a macro's argument",
                "fn f() { dbg!([crate::a::A]); }",
                true,
            ),
            ("an item that a macro made", "use crate::a::Made;", true),
            ("an inner module", "mod deep { use crate::a::A; }", true),
            (
                "a module of tests",
                "#[cfg(test)] mod tests { use crate::a::A; }",
                false,
            ),
            ("another crate's item", "use crate::a::Path;", false),
            ("a variable", "fn f(a: u8) { dbg!(a); }", false),
        ] {
            let source = format!(
                "pub use a::A; mod a {{ pub use std::path::Path; pub struct A(crate::b::B); }} mod b {{ pub struct B; {b} }}"
            );
            let found = cycles(&parsed(&[("src/lib.rs", &source)]));
            assert_eq!(found.len(), usize::from(is_cycle), "{case}: {found:?}");
        }
    }

    #[test]
    fn a_module_and_one_inside_it_may_import_each_other_one_way_only() {
        for (outer, is_cycle) in [
            ("pub use inner::Inner;", false),
            ("use inner::Inner;", true),
        ] {
            let source = format!(
                "mod outer {{ {outer} struct Outer; mod inner {{ pub struct Inner(super::Outer); }} }}"
            );
            let found = cycles(&parsed(&[("src/lib.rs", &source)]));
            assert_eq!(found.len(), usize::from(is_cycle), "{outer}");
        }
    }

    #[test]
    fn a_guest_s_rules_may_import_its_settings_and_nothing_else_of_its_root() {
        for (item, is_cycle) in [("Settings", false), ("helper", true)] {
            let source = format!(
                "kennel::guest!(G); use rules::rule; fn helper() {{}} mod rules {{ use crate::{item}; pub fn rule() {{}} }}"
            );
            let found = cycles(&parsed(&[("src/lib.rs", &source)]));
            assert_eq!(found.len(), usize::from(is_cycle), "{item}");
        }
    }

    #[test]
    fn a_layer_imports_only_those_below_it() {
        let layers: &[&[&str]] = &[&["low"], &["left", "right"], &["top"]];
        for (from, to, is_breach) in [
            ("top", "low", false),
            ("low", "top", true),
            ("left", "right", true),
            ("top", "unlisted", true),
            ("unlisted", "low", true),
        ] {
            let source = format!(
                "pub use {to}::It; mod {from} {{ use crate::It; }} mod {to} {{ pub struct It; }}"
            );
            let found = breaches(&parsed(&[("src/lib.rs", &source)]), layers);
            assert_eq!(found.len(), usize::from(is_breach), "{from} to {to}");
        }
    }
}
