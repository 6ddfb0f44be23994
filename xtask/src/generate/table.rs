//! Each function of the WIT, joined with its entry.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use kennel_manifest::did_you_mean;
use wit_parser::{Function, InterfaceId, PackageId, Resolve, Type, TypeDefKind};

use super::entries::{self, Combine, Declared, Entry, Kind, Source};
use super::rows::Rows;
use super::types::Types;
use crate::wit::Contract;

/// What generated code calls its own variables, beside those that are named after parameters.
const RESERVED: &str =
    "all answer arguments call exports guest message pinned reply settings store subject title";

/// The version by which `kennel:loader` names `kennel:game`, so that raising that takes no edit there.
const ANY_VERSION: &str = "@0.1.0";

pub struct Table {
    pub contract: Contract,
    pub types: Types,
    pub operations: Vec<Operation>,
    /// Each name, with its words for a player.
    pub capabilities: Vec<(String, String, u8)>,
    pub rows: Rows,
}

pub struct Operation {
    /// Such as `characters.has-path`.
    pub name: String,
    pub interface: String,
    pub interface_id: InterfaceId,
    pub function: Function,
    pub kind: Kind,
    pub entry: Entry,
    /// Whether it is in `kennel:loader`.
    pub is_private: bool,
    /// Its number in the C ABI.
    pub code: usize,
    file: String,
}

/// What a filter tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    None,
    Character,
    Object,
}

impl Table {
    pub fn read(root: &Path) -> Result<Self> {
        let (public, private) = (root.join("wit"), root.join("host/abi/wit"));
        let mut entries = Source::all(&public, "toml")?;
        entries.extend(Source::all(&private, "toml")?);
        let loader = Source::read(&private.join("loader.wit"))?;
        Self::new(Contract::read(&public)?, &loader, &entries)
    }

    pub fn new(contract: Contract, loader: &Source, entries: &[Source]) -> Result<Self> {
        let mut resolve = contract.resolve.clone();
        let text = (loader.text).replace(ANY_VERSION, &format!("@{}", contract.version()?));
        let private = resolve.push_str(&loader.name, &text);
        let private = private.map_err(|error| anyhow!(resolve.render_error(&error)))?;

        let mut declared = entries::parse(entries)?;
        let mut operations = Vec::new();
        for (interface_id, is_private) in interfaces(&resolve, &contract, private)? {
            let contents = &resolve.interfaces[interface_id];
            let interface = contents.name.clone().unwrap_or_default();
            for function in contents.functions.values() {
                let name = format!("{interface}.{}", function.name);
                let Declared { file, kind, entry } = declared
                    .remove(&name)
                    .with_context(|| format!("{name} has no entry in the TOML beside its WIT"))?;
                operations.push(Operation {
                    name,
                    interface: interface.clone(),
                    interface_id,
                    function: function.clone(),
                    kind,
                    entry,
                    is_private,
                    code: operations.len(),
                    file,
                });
            }
        }
        let rows = Rows::take_from(&mut declared)?;
        let mut capabilities = Vec::new();
        for (name, Declared { file, kind, entry }) in declared {
            let checked = match kind {
                Kind::Capability
                    if contract.hooks().contains(&name.as_str())
                        || rows.hooks().any(|row| row.name == name) =>
                {
                    Err(anyhow!("a hook has that name"))
                }
                Kind::Capability => entry.check_keys(kind, false),
                _ => Err(anyhow!("the WIT has no such function")),
            };
            checked.with_context(|| format!("{file}, {name}"))?;
            capabilities.push((
                name,
                entry.allows.unwrap_or_default(),
                entry.risk.unwrap_or_default(),
            ));
        }
        let table = Self {
            contract,
            types: Types::new(resolve, private),
            operations,
            capabilities,
            rows,
        };
        for operation in &table.operations {
            table.check(operation).with_context(|| operation.place())?;
        }
        Ok(table)
    }

    pub fn of<const N: usize>(&self, kinds: [Kind; N]) -> impl Iterator<Item = &Operation> + Clone {
        (self.operations.iter()).filter(move |operation| kinds.contains(&operation.kind))
    }

    pub fn named(&self, name: &str) -> Result<&Operation> {
        let found = self.operations.iter().find(|it| it.name == name);
        found.with_context(|| {
            let names = self.operations.iter().map(|it| it.name.as_str());
            format!("there is no function {name}.{}", did_you_mean(name, names))
        })
    }

    /// The name of each set of patches: those of the hooks, and then the rest.
    pub fn patch_sets(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.of([Kind::Hook]).map(|it| &*it.interface).collect();
        names.extend(self.rows.hooks().map(|it| &*it.name));
        let others = self.operations.iter();
        let others = others.filter_map(|it| it.entry.patches.as_deref());
        let others: BTreeSet<_> = others.filter(|name| !names.contains(name)).collect();
        names.extend(others);
        // No operation needs this one, which only spares the game work.
        names.push("resting");
        names
    }

    /// The names that a manifest's `[hooks]` takes, in the order of their numbers.
    pub fn hook_names(&self) -> Vec<&str> {
        let functions = self.of([Kind::Hook, Kind::Notice]).map(|it| &*it.interface);
        let rows = self.rows.hooks().map(|it| &*it.name);
        functions.chain(rows).collect()
    }

    /// What a hook is about, and whether a call may be without it.
    pub fn subject(&self, hook: &Operation) -> Result<(Subject, bool)> {
        let path = hook.entry.subject.as_deref().unwrap_or("none");
        if path == "none" {
            return Ok((Subject::None, false));
        }
        let ty = self.follow(hook.parameters(), path)?;
        let (ty, is_optional) = match self.types.kind(ty) {
            Some(TypeDefKind::Option(inner)) => (*inner, true),
            _ => (ty, false),
        };
        let fields = self.types.fields(ty);
        let has = |wanted: &str| fields.iter().any(|(name, _)| name == wanted);
        match self.types.name(ty) {
            Some("character") => Ok((Subject::Character, is_optional)),
            _ if has("id") && has("prefab") => Ok((Subject::Object, is_optional)),
            _ => bail!("{path} is neither a character nor a record with an id and a prefab"),
        }
    }

    /// The type of one order in the list that a function takes.
    pub fn item(&self, order: &Operation) -> Result<Type> {
        match order.parameters()[..] {
            [(_, ty)] if let Some(TypeDefKind::List(item)) = self.types.kind(ty) => Ok(*item),
            _ => bail!("an order takes one list"),
        }
    }

    /// The parts of one order, by the names that its entry uses. A tuple's parts are named after their types.
    pub fn item_parts(&self, order: &Operation) -> Result<Vec<(String, Type)>> {
        let item = self.item(order)?;
        let part = |ty: &Type| (self.types.name(*ty).unwrap_or("value").to_owned(), *ty);
        Ok(match self.types.kind(item) {
            Some(TypeDefKind::Tuple(tuple)) => tuple.types.iter().map(part).collect(),
            _ if matches!(self.types.name(item), Some("scope" | "selection")) => vec![part(&item)],
            _ => self.types.fields(item),
        })
    }

    /// The type at the end of a path such as `hit.victim`.
    pub fn follow(&self, mut choices: Vec<(String, Type)>, path: &str) -> Result<Type> {
        let mut found = Type::Bool;
        for step in path.split('.') {
            let choice = choices.iter().find(|(name, _)| name == step);
            found = choice.with_context(|| format!("there is no {path}"))?.1;
            choices = self.types.fields(found);
        }
        Ok(found)
    }

    fn check(&self, operation: &Operation) -> Result<()> {
        let Operation { kind, entry, .. } = operation;
        entry.check_keys(*kind, operation.is_private)?;
        for (name, _) in operation.parameters() {
            let is_free = operation.is_private
                || *kind == Kind::Entry
                || !RESERVED.split(' ').any(|reserved| reserved == name);
            ensure!(
                is_free,
                "generated code uses the name {name}: give the parameter another"
            )
        }
        let is_export = matches!(kind, Kind::Hook | Kind::Notice | Kind::Entry);
        ensure!(
            is_export
                == (!operation.is_private
                    && self.contract.hooks().contains(&&*operation.interface)),
            "hooks, notices and entries are the exports of the world everything, and nothing else is"
        );
        for name in entry.capabilities() {
            let names = self.capabilities.iter().map(|(name, ..)| name.as_str());
            ensure!(
                names.clone().any(|known| known == name),
                "there is no capability {name}.{}",
                did_you_mean(name, names)
            );
        }
        for name in &entry.uses {
            let used = self.named(name)?;
            ensure!(
                used.kind == Kind::Query || (used.kind == Kind::Effect && *kind == Kind::Local),
                "it may use queries, and effects if it is local, but not {name}"
            );
            ensure!(
                used.entry.fuel.is_some(),
                "it uses {name}, which has no `fuel`"
            );
            ensure!(
                (used.entry.capabilities().iter()).all(|it| entry.capabilities().contains(it)),
                "it uses {name} without needing the same capability"
            );
        }
        let can_refuse = self.types.refusable(operation.function.result).is_some();
        let answer = self.types.answer(&operation.function);
        match kind {
            Kind::Hook | Kind::Notice => self.check_hook(operation)?,
            Kind::Local => ensure!(
                can_refuse || entry.capabilities().is_empty(),
                "it needs a capability, so it must return a result<_, error>"
            ),
            Kind::Query | Kind::Effect | Kind::Order => {
                ensure!(
                    can_refuse || operation.is_private,
                    "it must return a result<_, error>"
                );
                ensure!(
                    answer.is_some() == (*kind == Kind::Query),
                    "a query has an answer, and an effect or an order has none"
                );
                ensure!(
                    *kind == Kind::Query
                        || operation.is_private
                        || !entry.capabilities().is_empty(),
                    "it changes the game, so it needs a capability"
                );
            }
            Kind::Entry | Kind::Signal => {}
            _ => bail!("a function is neither a capability nor a row"),
        }
        Ok(())
    }

    fn check_hook(&self, hook: &Operation) -> Result<()> {
        let siblings = self.types.resolve.interfaces[hook.interface_id]
            .functions
            .len();
        ensure!(siblings == 1, "a hook's interface has one function");
        let (subject, _) = self.subject(hook)?;
        let Some(combine) = hook.entry.combine else {
            return Ok(());
        };
        let answer = hook.function.result;
        let (fits, wanted) = match combine {
            Combine::All => (answer == Some(Type::Bool), "a bool"),
            Combine::Product => (answer == Some(Type::F32), "an f32"),
            Combine::Notify => (answer.is_none(), "nothing"),
            Combine::Union => (
                matches!(answer.and_then(|ty| self.types.kind(ty)),
                    Some(TypeDefKind::List(item)) if self.types.name(*item) == Some("id")),
                "a list<id>",
            ),
            Combine::First | Combine::Custom => (
                matches!(answer.and_then(|ty| self.types.kind(ty)),
                    Some(TypeDefKind::Variant(it)) if it.cases[0].name == "abstain"),
                "a variant whose first case is abstain",
            ),
        };
        ensure!(fits, "to be combined in that way, it must return {wanted}");
        ensure!(
            hook.entry.why.is_some() == (answer.is_some() && subject != Subject::None),
            "a hook with both an answer and a subject needs a `why`, and any other takes none"
        );
        Ok(())
    }
}

impl Operation {
    pub fn parameters(&self) -> Vec<(String, Type)> {
        let all = self.function.params.iter();
        all.map(|it| (it.name.clone(), it.ty)).collect()
    }

    /// For an error.
    pub fn place(&self) -> String {
        format!("{}, {}", self.file, self.name)
    }
}

/// The interfaces in the order of the world everything, and then the private ones.
fn interfaces(
    resolve: &Resolve,
    contract: &Contract,
    private: PackageId,
) -> Result<Vec<(InterfaceId, bool)>> {
    let public = &contract.package().interfaces;
    let listed = contract.world("everything").concat();
    if let Some(name) = public.keys().find(|name| !listed.contains(&name.as_str())) {
        bail!("the interface {name} is in no world: add it to wit/world.wit");
    }
    let private = &resolve.packages[private].interfaces;
    if let Some(name) = private.keys().find(|name| public.contains_key(*name)) {
        bail!("kennel:game and kennel:loader both have an interface {name}");
    }
    let public = listed.iter().map(|name| (public[*name], false));
    Ok(public
        .chain(private.values().map(|id| (*id, true)))
        .collect())
}
