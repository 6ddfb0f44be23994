use kennel::prelude::*;

kennel::guest!(ThickFur);

#[derive(Default)]
struct ThickFur;

impl OnDamage for ThickFur {
    fn scale(&mut self, settings: &Settings, _hit: Hit) -> f32 {
        1.0 - settings.defense.reduction / 100.0
    }
}
