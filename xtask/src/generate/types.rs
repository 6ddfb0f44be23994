//! What the generators ask about WIT types.

use wit_parser::{
    Function, Int, PackageId, Resolve, SizeAlign, Type, TypeDef, TypeDefKind, TypeId, TypeOwner,
    Variant,
};

pub struct Types {
    pub resolve: Resolve,
    private: PackageId,
    sizes: SizeAlign,
}

impl Types {
    pub fn new(resolve: Resolve, private: PackageId) -> Self {
        let mut sizes = SizeAlign::default();
        sizes.fill(&resolve);
        Self {
            resolve,
            private,
            sizes,
        }
    }

    /// The type behind any aliases, which `use` makes too.
    pub fn real(&self, ty: Type) -> Type {
        match ty {
            Type::Id(id) if let TypeDefKind::Type(inner) = self.resolve.types[id].kind => {
                self.real(inner)
            }
            ty => ty,
        }
    }

    /// None for a number, a bool or a string.
    pub fn definition(&self, ty: Type) -> Option<&TypeDef> {
        match self.real(ty) {
            Type::Id(id) => Some(&self.resolve.types[id]),
            _ => None,
        }
    }

    pub fn kind(&self, ty: Type) -> Option<&TypeDefKind> {
        self.definition(ty).map(|it| &it.kind)
    }

    pub fn name(&self, ty: Type) -> Option<&str> {
        self.definition(ty)?.name.as_deref()
    }

    /// The interface that defines a named type, and whether that is in `kennel:loader`.
    pub fn home(&self, definition: &TypeDef) -> (&str, bool) {
        let TypeOwner::Interface(id) = definition.owner else {
            return ("", false);
        };
        let interface = &self.resolve.interfaces[id];
        let name = interface.name.as_deref().unwrap_or_default();
        (name, interface.package == Some(self.private))
    }

    /// Every record, variant, enum and set of flags.
    pub fn named(&self) -> impl Iterator<Item = (TypeId, &TypeDef)> {
        self.resolve.types.iter().filter(|(_, it)| {
            use TypeDefKind::{Enum, Flags, Record, Variant};
            matches!(it.kind, Record(_) | Variant(_) | Enum(_) | Flags(_))
        })
    }

    /// Empty unless it is a record.
    pub fn fields(&self, ty: Type) -> Vec<(String, Type)> {
        match self.kind(ty) {
            Some(TypeDefKind::Record(record)) => (record.fields.iter())
                .map(|field| (field.name.clone(), field.ty))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The types that a value of this one holds directly.
    pub fn parts(&self, ty: Type) -> Vec<Type> {
        match self.kind(ty) {
            Some(TypeDefKind::Record(it)) => it.fields.iter().map(|field| field.ty).collect(),
            Some(TypeDefKind::Variant(it)) => it.cases.iter().filter_map(|case| case.ty).collect(),
            Some(TypeDefKind::Tuple(it)) => it.types.clone(),
            Some(TypeDefKind::Result(it)) => it.ok.into_iter().chain(it.err).collect(),
            Some(TypeDefKind::Option(inner) | TypeDefKind::List(inner)) => vec![*inner],
            _ => Vec::new(),
        }
    }

    /// Whether it is a string or a list.
    pub fn is_slot(&self, ty: Type) -> bool {
        self.real(ty) == Type::String || matches!(self.kind(ty), Some(TypeDefKind::List(_)))
    }

    /// Whether it is or holds a string or a list.
    pub fn has_tail(&self, ty: Type) -> bool {
        self.is_slot(ty) || self.parts(ty).iter().any(|part| self.has_tail(*part))
    }

    /// The `T` of a `result<T, error>`.
    pub fn refusable(&self, ty: Option<Type>) -> Option<Option<Type>> {
        match self.kind(ty?)? {
            TypeDefKind::Result(it) if self.name(it.err?) == Some("error") => Some(it.ok),
            _ => None,
        }
    }

    /// What a function returns when it is not refused.
    pub fn answer(&self, function: &Function) -> Option<Type> {
        self.refusable(function.result).unwrap_or(function.result)
    }

    pub fn size(&self, ty: Type) -> usize {
        self.sizes.size(&ty).size_wasm32()
    }

    pub fn alignment(&self, ty: Type) -> usize {
        self.sizes.align(&ty).align_wasm32()
    }

    pub fn offsets(&self, fields: &[Type]) -> Vec<usize> {
        let offsets = self.sizes.field_offsets(fields).into_iter();
        offsets.map(|(offset, _)| offset.size_wasm32()).collect()
    }

    pub fn payload_offset(&self, variant: &Variant) -> usize {
        let cases = variant.cases.iter().map(|case| case.ty.as_ref());
        self.sizes.payload_offset(Int::U8, cases).size_wasm32()
    }
}
