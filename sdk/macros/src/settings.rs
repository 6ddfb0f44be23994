//! The `Settings` type that a manifest describes.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use kennel_manifest::{Kind, Setting, Value};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

/// One field: its type, its default, how it is read from the host, and any type that it needs.
struct Field {
    ty: TokenStream,
    default: TokenStream,
    load: TokenStream,
    definition: TokenStream,
}

/// The definitions, and an expression that reads a `Settings` from the host.
pub(crate) fn expand(settings: &[Setting]) -> Result<(TokenStream, TokenStream), String> {
    let mut sections = Vec::new();
    for section in settings.chunk_by(|a, b| a.section == b.section) {
        let name = &section[0].section;
        let fields = section.iter().map(|setting| {
            Ok((
                setting.key.as_str(),
                setting.description.as_str(),
                field(setting)?,
            ))
        });
        let ty = format_ident!("{}Settings", identifier(&name.to_upper_camel_case())?);
        sections.push((
            name.as_str(),
            name.as_str(),
            structure(&ty, fields.collect::<Result<_, String>>()?)?,
        ));
    }
    let Field {
        definition, load, ..
    } = structure(&format_ident!("Settings"), sections)?;
    Ok((definition, load))
}

fn structure(ty: &Ident, fields: Vec<(&str, &str, Field)>) -> Result<Field, String> {
    let names = distinct(
        fields
            .iter()
            .map(|(name, ..)| (*name, name.to_snake_case())),
    )?;
    let docs = fields.iter().map(|(_, doc, _)| doc);
    let part = |pick: fn(&Field) -> &TokenStream| {
        fields
            .iter()
            .map(|(.., field)| pick(field))
            .collect::<Vec<_>>()
    };
    let (types, defaults) = (part(|field| &field.ty), part(|field| &field.default));
    let (loads, definitions) = (part(|field| &field.load), part(|field| &field.definition));
    Ok(Field {
        ty: quote!(#ty),
        default: quote!(#ty::default()),
        load: quote!(#ty { #(#names: #loads),* }),
        definition: quote! {
            #(#definitions)*

            /// Generated from `guest.toml`.
            #[derive(Debug, Clone, PartialEq)]
            pub struct #ty { #(#[doc = #docs] pub #names: #types),* }

            #[automatically_derived]
            impl Default for #ty {
                fn default() -> Self {
                    Self { #(#names: #defaults),* }
                }
            }
        },
    })
}

fn field(setting: &Setting) -> Result<Field, String> {
    let Setting { section, key, .. } = setting;
    let (ty, default, reader) = match &setting.default {
        Value::Boolean(default) => (quote!(bool), quote!(#default), quote!(boolean)),
        Value::Integer(default) => (quote!(i32), quote!(#default), quote!(integer)),
        Value::Number(default) => (quote!(f32), quote!(#default), quote!(number)),
        Value::Text(default) => (quote!(String), quote!(#default.into()), quote!(text)),
        Value::Names(default) => (
            quote!(Vec<String>),
            quote!(::std::vec![#(#default.into()),*]),
            quote!(names),
        ),
    };
    let load = quote!(::kennel::glue::#reader(#section, #key));
    let Kind::Choice(choices) = &setting.kind else {
        return Ok(Field {
            ty,
            default,
            load,
            definition: TokenStream::new(),
        });
    };

    let ty = identifier(&key.to_upper_camel_case())?;
    let cases = distinct(
        choices
            .iter()
            .map(|choice| (choice.as_str(), choice.to_upper_camel_case())),
    )?;
    let default = identifier(&setting.default.to_string().to_upper_camel_case())?;
    Ok(Field {
        ty: quote!(#ty),
        default: quote!(#ty::#default),
        load: quote!(match #load.as_str() { #(#choices => #ty::#cases,)* _ => ::kennel::glue::mismatch(#section, #key) }),
        definition: quote! {
            /// Generated from `guest.toml`.
            #[derive(Debug, Clone, Copy, PartialEq, Eq)]
            pub enum #ty { #(#[doc = #choices] #cases),* }
        },
    })
}

fn distinct<'a>(names: impl Iterator<Item = (&'a str, String)>) -> Result<Vec<Ident>, String> {
    let mut taken = HashSet::new();
    let check = |(original, name): (&str, String)| match identifier(&name)? {
        identifier if taken.insert(identifier.clone()) => Ok(identifier),
        identifier => Err(format!(
            "\"{original}\" and another name both become `{identifier}` in Rust"
        )),
    };
    names.map(check).collect()
}

/// Drops a leading number, as in the section `1 - Creatures`. Raw, since a key may be `Type` or `Loop`.
fn identifier(name: &str) -> Result<Ident, String> {
    let word = name.trim_start_matches(|c: char| !c.is_alphabetic());
    if word.is_empty() || ["self", "Self", "super", "crate"].contains(&word) {
        return Err(format!("\"{name}\" cannot be made a name in Rust"));
    }
    Ok(Ident::new_raw(word, Span::call_site()))
}
