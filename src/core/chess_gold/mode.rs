//! What makes a mode: its start, its flags and its ways to win.

/// The pieces that a game begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Kings,
    Standard,
}

impl Start {
    pub const NAMES: [(&str, Start); 2] = [("kings", Start::Kings), ("standard", Start::Standard)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Gold,
    Free,
    Throttle,
    Loot,
    Conversion,
    Pulse,
    Fog,
    NoCheck,
}

impl Flag {
    pub const NAMES: [(&str, Flag); 8] = [
        ("gold", Flag::Gold),
        ("free", Flag::Free),
        ("throttle", Flag::Throttle),
        ("loot", Flag::Loot),
        ("conversion", Flag::Conversion),
        ("pulse", Flag::Pulse),
        ("fog", Flag::Fog),
        ("no_check", Flag::NoCheck),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags(u8);

impl Flags {
    pub const fn has(self, flag: Flag) -> bool {
        self.0 >> flag as u8 & 1 == 1
    }

    pub const fn toggled(self, flag: Flag) -> Flags {
        Flags(self.0 ^ 1 << flag as u8)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Flag::NAMES.into_iter().filter(move |&(_, flag)| self.has(flag)).map(|(name, _)| name)
    }

    /// Refuses a combination that makes no sense.
    pub fn check(self, start: Start) -> Result<(), Senseless> {
        let without_gold = |flag| self.has(flag) && !self.has(Flag::Gold);
        let faults = [
            (without_gold(Flag::Free), Senseless::FreeWithoutGold),
            (without_gold(Flag::Throttle), Senseless::ThrottleWithoutGold),
            (without_gold(Flag::Loot), Senseless::LootWithoutGold),
            (start == Start::Kings && !self.has(Flag::Gold), Senseless::KingsWithoutGold),
            (self.has(Flag::Loot) && self.has(Flag::Free), Senseless::FreeLoot),
            (self.has(Flag::Fog) && !self.has(Flag::NoCheck), Senseless::FogWithCheck),
        ];
        faults.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    /// The ways to win that a custom combination gets.
    pub fn natural_wins(self) -> Vec<Win> {
        let is_natural = |win: Win| win.fits(self) && (win != Win::AllEliminated || self.has(Flag::Free));
        Win::NAMES.into_iter().map(|(_, win)| win).filter(|&win| is_natural(win)).collect()
    }
}

impl FromIterator<Flag> for Flags {
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Flags {
        Flags(flags.into_iter().fold(0, |bits, flag| bits | 1 << flag as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Win {
    KingCaptured,
    AllConverted,
    Checkmate,
    AllEliminated,
    Boxes,
    Centre,
}

impl Win {
    pub const NAMES: [(&str, Win); 6] = [
        ("king_captured", Win::KingCaptured),
        ("all_converted", Win::AllConverted),
        ("checkmate", Win::Checkmate),
        ("all_eliminated", Win::AllEliminated),
        ("boxes", Win::Boxes),
        ("centre", Win::Centre),
    ];

    /// Whether it can ever happen under `flags`.
    pub fn fits(self, flags: Flags) -> bool {
        match self {
            Win::KingCaptured => flags.has(Flag::NoCheck),
            Win::Checkmate => !flags.has(Flag::NoCheck),
            Win::AllConverted => flags.has(Flag::Conversion),
            Win::AllEliminated => !flags.has(Flag::Conversion),
            Win::Boxes => flags.has(Flag::Loot),
            Win::Centre => flags.has(Flag::Pulse),
        }
    }
}

/// Why flags cannot be combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Senseless {
    #[error("free pieces need gold, which brings the shop")]
    FreeWithoutGold,
    #[error("the throttle limits placements, and without gold there are none")]
    ThrottleWithoutGold,
    #[error("loot boxes need gold to pay out and to equip items")]
    LootWithoutGold,
    #[error("two lone kings cannot win without gold to buy an army")]
    KingsWithoutGold,
    #[error("loot is worthless when every piece is free")]
    FreeLoot,
    #[error("fog needs \"no check\", since a check would give away hidden pieces")]
    FogWithCheck,
}
