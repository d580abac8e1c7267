//! Piece sets, board skins and effect packs as one kind of thing: earned by a feat, and then worn.

use crate::app::kit::context::Context;
use crate::app::kit::settings::Settings;
use crate::app::saves::achievements::Achievement;
use crate::app::screens::story;
use crate::core::challenges::journal::Journal;
use crate::core::rivals::{Ladder, Rival};
use crate::ui::Ui;
use crate::ui::effect_pack::EffectPack;
use crate::ui::feat::Feat;
use crate::ui::piece_set::PieceSet;
use crate::ui::skin::Skin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shelf {
    #[default]
    Pieces,
    Boards,
    Effects,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reward {
    pub shelf: Shelf,
    /// No two rewards share one, even on different shelves.
    pub id: &'static str,
    pub name: &'static str,
    /// Without one it is free.
    pub feat: Option<&'static Feat>,
}

impl Reward {
    pub fn all() -> Vec<Reward> {
        let reward = |shelf, id, name, feat: &'static Option<Feat>| Reward { shelf, id, name, feat: feat.as_ref() };
        let sets = PieceSet::all().iter().map(|it| reward(Shelf::Pieces, &*it.id, &*it.name, &it.earned_by));
        let skins = Skin::all().iter().map(|it| reward(Shelf::Boards, &*it.id, &*it.name, &it.earned_by));
        let packs = EffectPack::all().iter().map(|it| reward(Shelf::Effects, &*it.id, &*it.name, &it.earned_by));
        sets.chain(skins).chain(packs).collect()
    }

    /// Those that had to be earned, and have been. One that the player has seen here, or wears, is theirs for good.
    pub fn earned(cx: &mut Context) -> Vec<Reward> {
        let chapters = story::finished_chapters(cx);
        let (ladder, journal) = (cx.store.load::<Ladder>(), cx.store.load::<Journal>());
        let is_done = |feat: &Feat| match feat {
            Feat::Chapter(number) => *number <= chapters,
            Feat::Rival(id) => Rival::named(id).is_some_and(|rival| ladder.marks(rival).won),
            Feat::Achievement(id) => journal.achievements.contains_key(id),
        };
        let Settings { piece_set, board_skin, effect_pack, seen_rewards, .. } = cx.settings();
        let is_kept = |id| piece_set.iter().chain([board_skin, effect_pack]).chain(seen_rewards).any(|kept| kept == id);
        let mut rewards = Reward::all();
        rewards.retain(|reward| reward.feat.is_some_and(|feat| is_done(feat) || is_kept(reward.id)));
        rewards
    }

    pub fn is_new(&self, settings: &Settings) -> bool {
        !settings.seen_rewards.iter().any(|id| id == self.id)
    }

    pub fn how_to_get(&self) -> String {
        match self.feat {
            None => text!("gallery.yours_from_the_start").to_owned(),
            Some(Feat::Chapter(chapter)) => text!("gallery.finish_chapter", chapter),
            Some(Feat::Rival(id)) => text!("gallery.beat_rival", name = Rival::named(id).map_or(id, |it| &it.name)),
            Some(Feat::Achievement(id)) => {
                Achievement::all().find(|it| it.id == id).map_or(id.as_str(), |it| it.task).to_owned()
            }
        }
    }

    pub fn is_worn(&self, ui: &Ui) -> bool {
        [&ui.pieces.id, &ui.skin.id, &ui.effects.id].into_iter().any(|id| id == self.id)
    }

    pub fn wear(&self, settings: &mut Settings) {
        let id = self.id.to_owned();
        match self.shelf {
            Shelf::Pieces => settings.piece_set = Some(id),
            Shelf::Boards => settings.board_skin = id,
            Shelf::Effects => settings.effect_pack = id,
        }
    }

    /// Has `draw` draw as if it were worn.
    pub fn try_on(&self, ui: &mut Ui, draw: impl FnOnce(&mut Ui)) {
        let worn = (ui.pieces, ui.skin, ui.effects);
        match self.shelf {
            Shelf::Pieces => ui.pieces = PieceSet::named(self.id).unwrap_or(ui.pieces),
            Shelf::Boards => ui.skin = Skin::named(self.id),
            Shelf::Effects => ui.effects = EffectPack::named(self.id),
        }
        draw(ui);
        (ui.pieces, ui.skin, ui.effects) = worn;
    }
}
