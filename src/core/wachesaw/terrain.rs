//! Kinds of ground.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Effect {
    #[default]
    None,
    River,
    Bluff,
    Marsh,
    Fire,
}

impl Effect {
    pub const NAMES: [(&str, Effect); 5] = [
        ("none", Effect::None),
        ("river", Effect::River),
        ("bluff", Effect::Bluff),
        ("marsh", Effect::Marsh),
        ("fire", Effect::Fire),
    ];

    /// The owner's turns for which an arriving piece is stuck (marsh) or survives (fire).
    pub const fn timer_on_arrival(self) -> u8 {
        match self {
            Effect::Marsh => 1,
            Effect::Fire => 2,
            Effect::None | Effect::River | Effect::Bluff => 0,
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
}

impl TerrainType {
    pub fn admits(&self, piece_id: &str) -> bool {
        match (self.effect, &self.allowed_pieces) {
            (Effect::River, Some(allowed)) => allowed.iter().any(|id| id == piece_id),
            (Effect::River, None) => piece_id == "RIVER_RUNNER",
            _ => true,
        }
    }
}
