//! Entries of `kennel.cfg` that name no guest, or no setting of one.

use kennel_manifest::did_you_mean;

use super::Guests;
use crate::base::config::is_named;
use crate::workers::Workers;

impl Guests {
    /// As of the last time that no file was on its way in.
    pub fn misnamed(&self) -> &[String] {
        &self.misnamed.1
    }

    pub fn has_checked_names(&self) -> bool {
        self.misnamed.0 == self.edited_at
    }

    pub fn report_misnamed(&mut self, workers: &Workers) {
        if self.has_checked_names() || matches!(workers.progress(), (0, _) | (_, true)) {
            return;
        }
        let now = self.find_misnamed();
        for mistake in now.iter().filter(|it| !self.misnamed.1.contains(it)) {
            tracing::warn!("config/kennel.cfg: {mistake}");
        }
        self.misnamed = (self.edited_at, now);
    }

    fn find_misnamed(&self) -> Vec<String> {
        let absent = self
            .config
            .named_ids()
            .filter(|(id, _)| self.get(id).is_none());
        let guests = absent.map(|(id, key)| {
            let hint = did_you_mean(id, self.iter().map(|guest| guest.id.as_str()));
            format!("\"{id}\" in {key} is the id of no installed guest.{hint}")
        });
        let settings = self.config.enforced.iter().filter_map(|(id, name)| {
            let known = &self.get(id)?.program().manifest.settings;
            let hint = did_you_mean(name, known.iter().map(|it| it.key.as_str()));
            (name != "*" && !known.iter().any(|it| is_named(it, name)))
                .then(|| format!("\"{name}\" in Enforced is no setting of {id}.{hint}"))
        });
        guests.chain(settings).collect()
    }
}
