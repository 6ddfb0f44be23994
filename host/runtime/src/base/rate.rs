//! An allowance that refills with uptime.

/// A token bucket that starts full.
#[derive(Default)]
pub(crate) struct Allowance {
    used: f64,
    as_of: f64,
}

impl Allowance {
    /// Takes `amount` if the bucket, which holds `burst` and gains `per_second`, has that much.
    pub fn take(&mut self, amount: f64, per_second: f64, burst: f64, uptime: f64) -> bool {
        self.used = (self.used - (uptime - self.as_of) * per_second).max(0.0);
        self.as_of = uptime;
        let granted = self.used + amount <= burst;
        if granted {
            self.used += amount;
        }
        granted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_granted_and_then_only_the_rate() {
        let mut allowance = Allowance::default();
        let mut granted = |uptime| {
            (0..100)
                .filter(|_| allowance.take(1.0, 2.0, 5.0, uptime))
                .count()
        };
        assert_eq!([0.0, 0.0, 1.0, 1000.0].map(&mut granted), [5, 0, 2, 5]);
    }
}
