//! `kennel build`

use std::path::Path;

use anyhow::Result;

use crate::project::Project;

pub fn run(home: &Path) -> Result<Vec<String>> {
    Ok(vec![Project::enter()?.build(home)?.to_string()])
}
