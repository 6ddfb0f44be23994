//! The imports of `wit/`.

mod generated {
    wit_bindgen::generate!({ path: "../wit", world: "imports", additional_derives: [PartialEq] });
}

pub use generated::kennel::game as imports;
