//! WIT's names and types as Rust spells them.

use std::io::Write;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};
use wit_parser::{Docs, Type, TypeDef, TypeDefKind};

use super::table::Operation;
use super::types::Types;
use crate::shell::program;

/// A keyword gains an underscore, as it does in the bindings of wasmtime and of the SDK.
pub fn snake(name: &str) -> String {
    let name = name.to_snake_case();
    match syn::parse_str::<syn::Ident>(&name) {
        Ok(_) => name,
        Err(_) => name + "_",
    }
}

pub fn camel(name: &str) -> String {
    name.to_upper_camel_case()
}

/// The pieces that `piece` makes of some items, with a separator between them.
pub fn joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    piece: impl FnMut(T) -> String,
) -> String {
    let pieces: Vec<_> = items.into_iter().map(piece).collect();
    pieces.join(separator)
}

pub fn lines<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    joined(items, "\n", line)
}

/// One item by itself, and any other number of them as a tuple.
pub fn tuple<T>(items: &[T], piece: impl FnMut(&T) -> String) -> String {
    match joined(items, ", ", piece) {
        one if items.len() == 1 => one,
        many => format!("({many})"),
    }
}

pub fn comment(docs: &Docs) -> String {
    let text = docs.contents.as_deref().unwrap_or_default();
    text.lines().map(|line| format!("/// {line}\n")).collect()
}

/// The type that stands for an operation.
pub fn marker(operation: &Operation) -> String {
    let (interface, function) = (&operation.interface, &operation.function.name);
    format!("op::{}::{}", snake(interface), camel(function))
}

/// Such as `CharactersHasPath`.
pub fn full_name(operation: &Operation) -> String {
    camel(&operation.name)
}

/// A named type's path in `kennel_abi`.
pub fn abi_path(types: &Types, definition: &TypeDef) -> String {
    let name = camel(definition.name.as_deref().unwrap_or_default());
    match types.home(definition) {
        (_, true) => format!("loader::{name}"),
        (interface, false) => format!("wit::{}::{name}", snake(interface)),
    }
}

pub fn abi_type(types: &Types, ty: Option<Type>) -> String {
    spell(types, ty, &|definition| abi_path(types, definition))
}

pub fn spell(types: &Types, ty: Option<Type>, path: &dyn Fn(&TypeDef) -> String) -> String {
    let inner = |ty: &Type| spell(types, Some(*ty), path);
    let Some(ty) = ty else {
        return "()".into();
    };
    let Some(definition) = types.definition(ty) else {
        return match types.real(ty) {
            Type::String => "String".into(),
            number => format!("{number:?}").to_lowercase().replace('s', "i"),
        };
    };
    match &definition.kind {
        TypeDefKind::List(item) => format!("Vec<{}>", inner(item)),
        TypeDefKind::Option(value) => format!("Option<{}>", inner(value)),
        TypeDefKind::Tuple(parts) => format!("({},)", joined(&parts.types, ", ", inner)),
        TypeDefKind::Result(it) => {
            let [ok, error] = [it.ok, it.err].map(|ty| spell(types, ty, path));
            format!("Result<{ok}, {error}>")
        }
        _ => path(definition),
    }
}

pub fn formatted(source: &str) -> Result<String> {
    let mut rustfmt = program("rustfmt");
    rustfmt.arg("--edition=2024").stdin(Stdio::piped());
    let mut rustfmt =
        (rustfmt.stdout(Stdio::piped()).spawn()).context("rustfmt cannot be started")?;
    // It reads all of its input before it writes.
    let input = rustfmt.stdin.take().context("rustfmt has no input");
    input?.write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt refused generated code");
    Ok(String::from_utf8(output.stdout)?)
}
