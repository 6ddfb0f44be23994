//! Reads a folder of WIT, and writes its parts as WIT does.

pub mod compatibility;

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use wit_parser::{
    Function, Interface, Package, PackageId, Resolve, Type, TypeDef, TypeDefKind, WorldItem,
};

/// It has a folder for each version, with the `.wit` and `.toml` files that `wit/` then had.
pub const RELEASED: &str = "wit/released";

pub struct Contract {
    pub resolve: Resolve,
    package: PackageId,
}

/// A field, a case or a flag.
pub struct Member<'a> {
    pub text: String,
    pub docs: &'a wit_parser::Docs,
}

impl Contract {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut resolve = Resolve::default();
        let pushed = resolve.push_dir(folder);
        let (package, _) = pushed.map_err(|error| anyhow!(resolve.render_error(&error)))?;
        Ok(Self { resolve, package })
    }

    #[cfg(test)]
    pub fn parse(text: &str) -> Result<Self> {
        let mut resolve = Resolve::default();
        let package = resolve.push_str("test.wit", text)?;
        Ok(Self { resolve, package })
    }

    pub fn version(&self) -> Result<&kennel_manifest::Version> {
        let version = self.package().name.version.as_ref();
        version.context("the package has no version")
    }

    pub fn package(&self) -> &Package {
        &self.resolve.packages[self.package]
    }

    pub fn interfaces(&self) -> impl Iterator<Item = (&str, &Interface)> {
        let all = self.package().interfaces.iter();
        all.map(|(name, id)| (name.as_str(), &self.resolve.interfaces[*id]))
    }

    /// The names of the interfaces that a world imports, and of those that it exports.
    pub fn world(&self, name: &str) -> [Vec<&str>; 2] {
        let Some(id) = self.package().worlds.get(name) else {
            return Default::default();
        };
        let world = &self.resolve.worlds[*id];
        [&world.imports, &world.exports].map(|items| {
            let name = |item: &WorldItem| match item {
                WorldItem::Interface { id, .. } => self.resolve.interfaces[*id].name.as_deref(),
                _ => None,
            };
            items.values().filter_map(name).collect()
        })
    }

    pub fn hooks(&self) -> Vec<&str> {
        let [_, exports] = self.world("everything");
        exports
    }

    pub fn types<'a>(
        &'a self,
        interface: &'a Interface,
    ) -> impl Iterator<Item = (&'a str, &'a TypeDef)> {
        let all = interface.types.iter();
        all.map(|(name, id)| (name.as_str(), &self.resolve.types[*id]))
    }

    pub fn signature(&self, function: &Function) -> String {
        let parameters = function.params.iter();
        let parameters = parameters.map(|it| format!("{}: {}", it.name, self.name(&it.ty)));
        let result = function.result.map(|ty| format!(" -> {}", self.name(&ty)));
        let keyword = if function.kind.is_async() {
            "async func"
        } else {
            "func"
        };
        format!(
            "{keyword}({}){}",
            listed(parameters),
            result.unwrap_or_default()
        )
    }

    /// How a type is referred to.
    fn name(&self, ty: &Type) -> String {
        match ty {
            Type::Id(id) => {
                let definition = &self.resolve.types[*id];
                definition
                    .name
                    .clone()
                    .unwrap_or_else(|| self.shape(definition))
            }
            primitive => format!("{primitive:?}").to_lowercase(),
        }
    }

    /// What a type is, apart from its members.
    pub fn shape(&self, definition: &TypeDef) -> String {
        let or_blank = |ty: &Option<Type>| ty.map_or("_".into(), |ty| self.name(&ty));
        match &definition.kind {
            TypeDefKind::List(ty) => format!("list<{}>", self.name(ty)),
            TypeDefKind::Option(ty) => format!("option<{}>", self.name(ty)),
            TypeDefKind::Result(it) => {
                format!("result<{}, {}>", or_blank(&it.ok), or_blank(&it.err))
            }
            TypeDefKind::Tuple(it) => {
                format!("tuple<{}>", listed(it.types.iter().map(|ty| self.name(ty))))
            }
            TypeDefKind::Type(ty) => self.origin(definition).unwrap_or_else(|| self.name(ty)),
            TypeDefKind::Record(_)
            | TypeDefKind::Variant(_)
            | TypeDefKind::Enum(_)
            | TypeDefKind::Flags(_) => definition.kind.as_str().into(),
            other => panic!("xtask must be taught to describe a WIT {}", other.as_str()),
        }
    }

    /// Such as `types.vec3`, for a name that `use` has brought in.
    pub fn origin(&self, definition: &TypeDef) -> Option<String> {
        let TypeDefKind::Type(Type::Id(id)) = definition.kind else {
            return None;
        };
        let original = &self.resolve.types[id];
        match original.owner {
            wit_parser::TypeOwner::Interface(owner) if original.owner != definition.owner => {
                let interface = self.resolve.interfaces[owner].name.as_ref()?;
                Some(format!("{interface}.{}", original.name.as_ref()?))
            }
            _ => None,
        }
    }

    pub fn members<'a>(&self, definition: &'a TypeDef) -> Vec<Member<'a>> {
        let member = |text: &str, docs| Member {
            text: text.into(),
            docs,
        };
        match &definition.kind {
            TypeDefKind::Record(record) => (record.fields.iter())
                .map(|it| member(&format!("{}: {}", it.name, self.name(&it.ty)), &it.docs))
                .collect(),
            TypeDefKind::Variant(variant) => (variant.cases.iter())
                .map(|it| match &it.ty {
                    Some(ty) => member(&format!("{}({})", it.name, self.name(ty)), &it.docs),
                    None => member(&it.name, &it.docs),
                })
                .collect(),
            TypeDefKind::Enum(all) => all
                .cases
                .iter()
                .map(|it| member(&it.name, &it.docs))
                .collect(),
            TypeDefKind::Flags(all) => all
                .flags
                .iter()
                .map(|it| member(&it.name, &it.docs))
                .collect(),
            _ => Vec::new(),
        }
    }
}

pub fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
