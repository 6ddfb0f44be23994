//! `kennel:game/components`

use kennel_abi::{self as abi, Nothing, Operation, query};

use super::state::{InstanceState, Result, require};
use crate::game::bindings::wit::components::{Holder, Host};

impl Host for InstanceState {
    fn prefabs_with(&mut self, component: String) -> Result<Vec<i32>> {
        self.check_identifier(&component)?;
        self.query_list::<query::PrefabsWith>(&Nothing::default(), component.as_bytes())
    }

    fn number(&mut self, holder: Holder, component: String, field: String) -> Result<Option<f64>> {
        self.field::<query::FieldNumber>(holder, &component, &field)
    }

    fn link(&mut self, holder: Holder, component: String, field: String) -> Result<Option<i32>> {
        self.field::<query::FieldLink>(holder, &component, &field)
    }
}

impl InstanceState {
    fn field<Q: Operation<Request = abi::Holder>>(
        &mut self,
        holder: Holder,
        component: &str,
        field: &str,
    ) -> Result<Option<Q::Item>> {
        self.check_identifier(component)?;
        self.check_identifier(field)?;
        let holder = match holder {
            Holder::Prefab(prefab) => abi::Holder {
                prefab,
                ..Default::default()
            },
            Holder::Object(id) => abi::Holder {
                loaded: self.id(id)?,
                ..Default::default()
            },
        };
        self.query_optional::<Q>(&holder, format!("{component}\n{field}").as_bytes())
    }

    /// .NET's type names have a syntax of their own, which can load assemblies.
    fn check_identifier(&mut self, name: &str) -> Result<()> {
        self.check_name(name)?;
        let is_plain = !name.is_empty()
            && name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        require(
            is_plain,
            "a component's or a field's name has only letters, digits and _",
        )
    }
}
