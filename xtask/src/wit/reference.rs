//! `docs/reference.md`

use wit_parser::{Docs, Interface, TypeDef};

use super::{Contract, listed};

pub fn page(contract: &Contract) -> String {
    let hooks = contract.hooks();
    let (exported, rest): (Vec<_>, Vec<_>) = contract
        .interfaces()
        .partition(|(name, _)| hooks.contains(name));
    let (shared, imported) = rest
        .into_iter()
        .partition(|(_, it)| it.functions.is_empty());
    let mut parts = [
        ("Hooks", exported),
        ("Imports", imported),
        ("Shared", shared),
    ];
    parts
        .iter_mut()
        .for_each(|(_, interfaces)| interfaces.sort_by_key(|(name, _)| *name));

    let package = contract.package();
    let mut page = format!(
        "# Reference: `{}`\n\n<!-- ./x docs writes this page from wit/. -->\n\n{}\n\n\
         [Languages](languages.md#from-wit-to-code) says how these names and types look in code.\n\n",
        package.name,
        text(&package.docs)
    );
    for (title, interfaces) in &parts {
        let links = interfaces
            .iter()
            .map(|(name, _)| format!("[{name}](#{name})"));
        page += &format!("- **{title}:** {}\n", listed(links));
    }
    for (title, interfaces) in &parts {
        page += &format!("\n## {title}\n");
        page.extend(
            interfaces
                .iter()
                .map(|(name, it)| section(contract, name, it)),
        );
    }
    page
}

/// Only interfaces have headings, so that each has the anchor of its name.
fn section(contract: &Contract, name: &str, interface: &Interface) -> String {
    let mut section = format!("\n### {name}\n\n{}\n", text(&interface.docs));
    for (name, function) in &interface.functions {
        let signature = contract.signature(function);
        section += &format!(
            "\n```wit\n{name}: {signature}\n```\n\n{}\n",
            text(&function.docs)
        );
    }
    let own = contract
        .types(interface)
        .filter(|(_, it)| contract.origin(it).is_none());
    section.extend(own.map(|(name, it)| definition(contract, name, it)));
    section
}

fn definition(contract: &Contract, name: &str, definition: &TypeDef) -> String {
    let (shape, docs) = (contract.shape(definition), text(&definition.docs));
    let members = contract.members(definition);
    if members.is_empty() {
        return format!("\n**`type {name} = {shape}`**: {docs}\n");
    }
    let rows = members
        .iter()
        .map(|it| format!("| `{}` | {} |\n", it.text, text(it.docs).replace('\n', " ")));
    format!(
        "\n**`{shape} {name}`**: {docs}\n\n| Member | Meaning |\n|---|---|\n{}",
        rows.collect::<String>()
    )
}

fn text(docs: &Docs) -> &str {
    docs.contents.as_deref().unwrap_or_default()
}
