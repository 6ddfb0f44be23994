//! Reads a crate's source, and finds which of its modules import which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, Item, Lit, Meta, UseTree, Visibility};

/// A path from the crate's root, which is the empty one.
pub type Name = Vec<String>;

/// More re-exports in a row than this can only be a loop of globs.
const MAX_HOPS: usize = 16;

pub struct Crate(BTreeMap<Name, Module>);

#[derive(Default)]
struct Module {
    /// The names of the items that it defines.
    items: BTreeSet<String>,
    /// What each `use` binds, and the paths before each `*`.
    aliases: BTreeMap<String, Name>,
    globs: Vec<Name>,
    /// Every path in it, as written. A re-export is not one: it depends on nothing until it is used.
    paths: BTreeSet<Name>,
    /// Whether it calls `guest!`. The types that this makes come from `guest.toml`, and are not the module's own.
    has_settings: bool,
}

impl Crate {
    /// `read` gives a file's text, or none if there is no such file. Modules of tests are left out.
    pub fn parse(root: &Path, read: &dyn Fn(&Path) -> Option<String>) -> Result<Self> {
        let mut modules = Self(BTreeMap::new());
        let folder = root.parent().unwrap_or(root);
        modules.add_file(Name::new(), &[root.into()], folder, read)?;
        Ok(modules)
    }

    /// Each module that names something of another, with that module and the thing's name there.
    pub fn imports(&self) -> impl Iterator<Item = (&Name, Name, Option<String>)> {
        self.0.iter().flat_map(move |(name, module)| {
            let targets = module.paths.iter();
            let targets = targets.filter_map(move |path| self.resolve(name, path, MAX_HOPS));
            let others = targets.filter(move |(target, _)| target != name);
            others.map(move |(target, item)| (name, target, item))
        })
    }

    fn add_file(
        &mut self,
        name: Name,
        candidates: &[PathBuf],
        folder: &Path,
        read: &dyn Fn(&Path) -> Option<String>,
    ) -> Result<()> {
        let found = candidates.iter().find_map(|path| Some((path, read(path)?)));
        let (path, text) =
            found.with_context(|| format!("{} is missing", candidates[0].display()))?;
        let file = syn::parse_file(&text).with_context(|| path.display().to_string())?;
        self.add(name, &file.items, folder, read)
    }

    /// `folder` is where the files of the module's own modules are.
    fn add(
        &mut self,
        name: Name,
        items: &[Item],
        folder: &Path,
        read: &dyn Fn(&Path) -> Option<String>,
    ) -> Result<()> {
        let mut module = Module::default();
        for item in items {
            let Item::Mod(child) = item else {
                module.items.extend(name_of(item));
                module.visit_item(item);
                continue;
            };
            if child.attrs.iter().any(is_for_tests) {
                continue;
            }
            let word = child.ident.to_string();
            let stated = child.attrs.iter().find_map(stated_path);
            let place = folder.join(stated.as_ref().unwrap_or(&word));
            let child_name = [&name[..], &[word]].concat();
            match (&child.content, stated) {
                (Some((_, items)), _) => self.add(child_name, items, &place, read)?,
                (None, Some(_)) => {
                    let folder = place.parent().unwrap_or(folder);
                    self.add_file(child_name, std::slice::from_ref(&place), folder, read)?;
                }
                (None, None) => {
                    let candidates = [place.with_extension("rs"), place.join("mod.rs")];
                    self.add_file(child_name, &candidates, &place, read)?;
                }
            }
        }
        self.0.insert(name, module);
        Ok(())
    }

    /// The module that defines what `path` means in the module `from`, and the item's name unless it is that module.
    /// None is another crate's, or a local.
    fn resolve(&self, from: &Name, path: &[String], hops: usize) -> Option<(Name, Option<String>)> {
        let Some((first, rest)) = path.split_first() else {
            return Some((from.clone(), None));
        };
        let (module, hops) = (&self.0[from], hops.checked_sub(1)?);
        let child = [&from[..], &path[..1]].concat();
        let within = |inner: &Name| {
            // A macro may have made the item, and then it is not among those that were read.
            let made = rest.first().filter(|item| {
                let inner = &self.0[inner];
                !inner.aliases.contains_key(*item) && !inner.has_settings
            });
            let known = self.resolve(inner, rest, hops + 1);
            known.or_else(|| Some((inner.clone(), Some(made?.clone()))))
        };
        match first.as_str() {
            "crate" => within(&Name::new()),
            "self" => within(from),
            "super" => within(&from.split_last()?.1.to_vec()),
            // A function may have its module's name.
            _ if self.0.contains_key(&child)
                && !(rest.is_empty() && module.items.contains(first)) =>
            {
                within(&child)
            }
            _ if module.items.contains(first) => Some((from.clone(), Some(first.clone()))),
            _ => match module.aliases.get(first) {
                Some(alias) => self.resolve(from, &[alias, rest].concat(), hops),
                None => module.globs.iter().find_map(|glob| {
                    let (source, None) = self.resolve(from, glob, hops / 2)? else {
                        return None;
                    };
                    self.resolve(&source, path, hops / 2)
                }),
            },
        }
    }
}

impl Module {
    fn add_use(&mut self, mut path: Name, tree: &UseTree, is_reexport: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree, is_reexport);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        if let Some(alias) = alias.or(path.last().cloned()) {
            self.aliases.insert(alias, path.clone());
        }
        if !is_reexport {
            self.paths.insert(path);
        }
    }

    /// A macro's arguments are not parsed, so each run of names with `::` between them is taken for a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Name::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(word) if colons == 2 => {
                    path.push(word.to_string());
                    colons = 0;
                }
                other => {
                    self.add_path(std::mem::take(&mut path));
                    colons = 0;
                    match other {
                        TokenTree::Ident(word) => path.push(word.to_string()),
                        TokenTree::Group(group) => self.add_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
        }
        self.add_path(path);
    }

    /// A lone word in lower case is left out, since it may be a variable. If it is imported, its `use` counts.
    fn add_path(&mut self, path: Name) {
        if path.len() > 1 || path.iter().any(|word| word.starts_with(char::is_uppercase)) {
            self.paths.insert(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.add_use(Name::new(), &item.tree, is_reexport);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(
            path.segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.has_settings |= call.path.segments.iter().any(|it| it.ident == "guest");
        self.add_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    /// `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn is_for_tests(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::List(it) if it.path.is_ident("cfg") && it.tokens.to_string() == "test")
}

fn stated_path(attribute: &Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    match &pair.value {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) if pair.path.is_ident("path") => Some(text.value()),
        _ => None,
    }
}
