//! Counts what wasmtime's fuel does not: the host's work, effects, and memory.

use wasmtime::{ResourceLimiter, Result, ensure};

use crate::base::config::Limits;

/// The fuel for leaving wasm and coming back, and for each byte that passes.
pub(crate) const CALL_FUEL: u64 = 600;
const BYTE_FUEL: u64 = 20;

const MAX_TABLE_ELEMENTS: usize = 100_000;

/// Core instances, tables and memories each. Interpreted guests link a few dozen modules.
const MAX_PARTS: usize = 200;

/// Limits that trap, since a guest that passes one is not going to recover.
pub(crate) struct Meter {
    pub limits: Limits,
    pub memory: usize,
    table_elements: usize,
    /// Apart from the store's fuel, which a host function cannot reach cheaply.
    pub work_left: u64,
    effects: usize,
    growth_left: usize,
}

impl Meter {
    /// Set for instantiation, which is off the game's thread and may take all of the memory at once.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            memory: 0,
            table_elements: 0,
            work_left: limits.lifecycle_fuel,
            effects: 0,
            growth_left: limits.memory,
        }
    }

    #[inline]
    pub fn begin_call(&mut self, fuel: u64) {
        self.work_left = fuel;
        self.effects = 0;
        self.growth_left = self.limits.memory_growth;
    }

    #[inline]
    pub fn charge(&mut self, fuel: u64) -> Result<()> {
        self.work_left = self.work_left.saturating_sub(fuel);
        ensure!(
            self.work_left > 0,
            "it ran out of fuel on calls to the host"
        );
        Ok(())
    }

    #[inline]
    pub fn charge_bytes(&mut self, bytes: usize) -> Result<()> {
        self.charge(BYTE_FUEL * bytes as u64)
    }

    pub fn count_effect(&mut self) -> Result<()> {
        self.effects += 1;
        ensure!(
            self.effects <= self.limits.effects,
            "it asked for more than {} effects in one call",
            self.limits.effects
        );
        Ok(())
    }
}

impl ResourceLimiter for Meter {
    fn memory_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool> {
        let growth = desired.saturating_sub(current);
        // Even a refusal takes time.
        self.charge(500)?;
        if maximum.is_some_and(|maximum| desired > maximum) {
            return Ok(false);
        }
        let limits = &self.limits;
        ensure!(
            self.memory.saturating_add(growth) <= limits.memory,
            "it needs more than {} MB of memory",
            limits.memory >> 20
        );
        ensure!(
            growth <= self.growth_left,
            "it grew its memory by more than {} MB in one call",
            limits.memory_growth >> 20
        );
        self.memory += growth;
        self.growth_left -= growth;
        Ok(true)
    }

    fn table_growing(
        &mut self,
        current: usize,
        desired: usize,
        _maximum: Option<usize>,
    ) -> Result<bool> {
        self.charge(500)?;
        self.table_elements = self
            .table_elements
            .saturating_add(desired.saturating_sub(current));
        ensure!(
            self.table_elements <= MAX_TABLE_ELEMENTS,
            "it needs more than {MAX_TABLE_ELEMENTS} table elements"
        );
        Ok(true)
    }

    fn instances(&self) -> usize {
        MAX_PARTS
    }

    fn tables(&self) -> usize {
        MAX_PARTS
    }

    fn memories(&self) -> usize {
        MAX_PARTS
    }
}
