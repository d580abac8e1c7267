//! Kinds of ground.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Effect {
    #[default]
    None,
    River,
    Bluff,
    Marsh,
    Fire,
    /// Dry until its type's round, and river from then on.
    Flood,
}

impl Effect {
    pub const NAMES: [(&str, Effect); 6] = [
        ("none", Effect::None),
        ("river", Effect::River),
        ("bluff", Effect::Bluff),
        ("marsh", Effect::Marsh),
        ("fire", Effect::Fire),
        ("flood", Effect::Flood),
    ];

    /// The owner's turns for which an arriving piece is stuck (marsh) or survives (fire).
    pub const fn timer_on_arrival(self) -> u8 {
        match self {
            Effect::Marsh => 1,
            Effect::Fire => 2,
            Effect::None | Effect::River | Effect::Bluff | Effect::Flood => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TerrainType {
    /// What the rows of `board.terrain` call it.
    pub id: String,
    pub name: String,
    pub effect: Effect,
    /// How it is drawn, such as `water`.
    pub visual: Option<String>,
    /// The ids of the piece types that may stop on a river. `None` means the River Runner.
    pub allowed_pieces: Option<Vec<String>>,
    /// The first round in which a flood is river. A round is one action of each side.
    pub round: Option<u8>,
}

impl TerrainType {
    pub const ROUNDS: std::ops::RangeInclusive<u8> = 2..=100;

    /// The number of actions, of both sides together, after which it rises.
    pub fn rises_after(&self) -> Option<u8> {
        self.round.filter(|_| self.effect == Effect::Flood).map(|round| 2 * (round - 1))
    }

    /// What it has become after `played` actions.
    pub fn after(&self, played: u8) -> TerrainType {
        let has_risen = self.rises_after().is_some_and(|rise| rise <= played);
        TerrainType { effect: if has_risen { Effect::River } else { self.effect }, ..self.clone() }
    }

    /// Whether it is river, or will be.
    pub fn is_wet(&self) -> bool {
        matches!(self.effect, Effect::River | Effect::Flood)
    }

    pub fn admits(&self, piece_id: &str) -> bool {
        match (self.effect, &self.allowed_pieces) {
            (Effect::River, Some(allowed)) => allowed.iter().any(|id| id == piece_id),
            (Effect::River, None) => piece_id == "RIVER_RUNNER",
            _ => true,
        }
    }
}
