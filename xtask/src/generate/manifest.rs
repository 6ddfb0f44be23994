//! The manifest's part: the names of hooks and capabilities, and their words for a player.

use super::entries::Kind;
use super::rust::{camel, lines};
use super::table::{Operation, Subject, Table};

/// rustfmt leaves a match with a long string as it finds it.
const ARM: &str = "            ";

pub fn names(table: &Table) -> String {
    hooks(table) + &capabilities(table)
}

fn hooks(table: &Table) -> String {
    let all = table.of([Kind::Hook, Kind::Notice]);
    let arms = |value: &dyn Fn(&Operation) -> String| {
        lines(all.clone(), |it| {
            format!("Self::{} => {},", camel(&it.interface), value(it))
        })
    };
    let subject = |hook: &Operation| match table.subject(hook) {
        Ok((Subject::Character, _)) => "Some(Subject::Character)",
        Ok((Subject::Object, _)) => "Some(Subject::Object)",
        Ok((Subject::None, _)) | Err(_) => "None",
    };
    format!(
        "/// What a hook is about, which decides what its filter can test.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Subject {{
            /// It has a role and a prefab.
            Character,
            /// It has only a prefab.
            Object,
        }}

        /// A hook. Its name is that of the WIT interface that a subscriber exports.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Hook {{ {} }}

        impl Hook {{
            pub const ALL: [Self; {}] = [{}];

            pub fn name(self) -> &'static str {{ match self {{ {} }} }}

            /// What a subscriber can do, for a player to read.
            pub fn plain_words(self) -> &'static str {{ match self {{ {} }} }}

            fn risk(self) -> u8 {{ match self {{ {} }} }}

            /// None for a hook that takes no filter.
            pub fn subject(self) -> Option<Subject> {{ match self {{ {} }} }}
        }}\n\n",
        lines(all.clone(), |it| camel(&it.interface) + ","),
        all.clone().count(),
        lines(all.clone(), |it| format!("Self::{},", camel(&it.interface))),
        arms(&|it| format!("{:?}", it.interface)),
        arms(&|it| format!("{:?}", it.entry.allows.as_deref().unwrap_or_default())),
        arms(&|it| it.entry.risk.unwrap_or_default().to_string()),
        arms(&|it| subject(it).into()),
    )
}

/// A capability whose words have `{key}` in them is granted for one key at a time.
fn capabilities(table: &Table) -> String {
    let each = |line: fn(String, &str, &str, bool) -> String| {
        lines(&table.capabilities, |(name, words, _)| {
            line(camel(name), name, words, words.contains("{key}"))
        })
    };
    let plain = (table.capabilities.iter()).filter(|(_, words, _)| !words.contains("{key}"));
    format!(
        "/// What a guest may do beyond looking at the world.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum Capability {{ Hook(Hook), \n {} }}

        impl Capability {{
            /// Those that are neither a hook nor about one key.
            pub(crate) const PLAIN: [(&str, Self); {}] = [{}];

            /// What it allows, for a player to read.
            pub fn plain_words(&self) -> String {{
                match self {{\n{ARM}Self::Hook(hook) => hook.plain_words().into(),\n{}\n        }}
            }}

            /// How much harm it can do a player, from 0 to 9.
            pub fn risk(&self) -> u8 {{ match self {{ Self::Hook(hook) => hook.risk(), {} }} }}
        }}

        impl std::fmt::Display for Capability {{
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {{
                match self {{ Self::Hook(hook) => f.write_str(hook.name()), \n {} }}
            }}
        }}",
        each(|case, _, _, has_key| case + if has_key { "(String)," } else { "," }),
        plain.clone().count(),
        lines(plain, |(name, ..)| format!(
            "({name:?}, Self::{}),",
            camel(name)
        )),
        each(|case, _, words, has_key| match has_key {
            true => format!("{ARM}Self::{case}(key) => format!({words:?}),"),
            false => format!("{ARM}Self::{case} => {words:?}.into(),"),
        }),
        lines(&table.capabilities, |(name, words, risk)| {
            let key = if words.contains("{key}") { "(_)" } else { "" };
            format!("Self::{}{key} => {risk},", camel(name))
        }),
        each(|case, name, _, has_key| match has_key {
            true => format!("Self::{case}(key) => write!(f, \"{name}:{{key}}\"),"),
            false => format!("Self::{case} => f.write_str({name:?}),"),
        }),
    )
}
