//! Which calls of each hook one instance wants.

use kennel_manifest::{Capability, Hook, Manifest};

use crate::game::Filter;

/// Each array is by the hook's number.
#[derive(Default)]
pub(crate) struct Subscriptions {
    /// The manifest's filters, unless the hook is withheld.
    granted: [Filter; Hook::ALL.len()],
    narrowed: [Option<Filter>; Hook::ALL.len()],
    pub(super) skips_idle_reviews: bool,
    in_force: [Filter; Hook::ALL.len()],
}

impl Subscriptions {
    /// None if it admits nothing.
    #[inline]
    pub fn filter(&self, hook: Hook) -> Option<&Filter> {
        Some(&self.in_force[hook as usize]).filter(|filter| !filter.is_silent())
    }

    pub(super) fn grant(&mut self, manifest: &Manifest, withheld: &[Capability]) {
        for hook in Hook::ALL {
            let is_granted = !withheld.contains(&Capability::Hook(hook));
            let declared = manifest.subscription(hook).filter(|_| is_granted);
            self.granted[hook as usize] = declared.map(Filter::declared).unwrap_or_default();
            self.refresh(hook);
        }
    }

    pub fn narrow(&mut self, hook: Hook, filter: Filter) {
        self.narrowed[hook as usize] = Some(filter);
        self.refresh(hook);
    }

    pub fn skip_idle_reviews(&mut self, skip: bool) {
        self.skips_idle_reviews = skip;
        self.refresh(Hook::UpdateTarget);
    }

    fn refresh(&mut self, hook: Hook) {
        let granted = &self.granted[hook as usize];
        let mut filter = match &self.narrowed[hook as usize] {
            Some(narrowed) => granted.intersection(narrowed),
            None => granted.clone(),
        };
        filter.skips_idle = hook == Hook::UpdateTarget && self.skips_idle_reviews;
        self.in_force[hook as usize] = filter;
    }
}
