//! The rules that games are played by. Each set is stored whole, so a later change to a map breaks no game.

use std::sync::Arc;

use sqlx::Row;

use super::db::{Database, Transaction, damaged};
use super::{DAY, Result, from_json, ids, now, to_json};
use crate::core::fair;
use crate::core::json::{self, normal_name};
use crate::core::online::{ErrorCode, Pool, RulesChoice, Terms};
use crate::core::play::Viewable;
use crate::core::problem::quoted;
use crate::core::{Recordable, chess_gold, wachesaw};

#[derive(Clone)]
pub(super) enum AnyRules {
    Wachesaw(Arc<wachesaw::Rules>),
    ChessGold(Arc<chess_gold::Rules>),
}

pub(super) struct Ruleset {
    /// A digest of the file.
    pub id: String,
    pub rules: AnyRules,
    /// What every copy of the game knows them by, unless they are a player's own.
    pub name: Option<String>,
    pub is_built_in: bool,
    /// What a rated game is played by, where these rules are lopsided, drawish or long.
    pub mended: Option<Arc<Ruleset>>,
    /// Whether a rated game gets the pie rule.
    pub is_fair_with_pie: bool,
    file: String,
}

impl Ruleset {
    fn new(rules: AnyRules, name: Option<String>) -> Ruleset {
        let file = to_json(&match &rules {
            AnyRules::Wachesaw(rules) => rules.embed(),
            AnyRules::ChessGold(rules) => rules.embed(),
        });
        Ruleset { id: ids::digest(&file), rules, name, is_built_in: false, mended: None, is_fair_with_pie: false, file }
    }

    fn built_in<G: Viewable>(rules: Arc<G>, any: fn(Arc<G>) -> AnyRules) -> Arc<Ruleset> {
        let remedy = fair::remedy(&*rules);
        let is_fair_with_pie = remedy.as_ref().is_some_and(|remedy| remedy.has_pie);
        let mended = remedy.and_then(|remedy| remedy.change).map(|(_, rules)| Ruleset::built_in(rules, any));
        let name = rules.known_name();
        Arc::new(Ruleset { is_built_in: true, mended, is_fair_with_pie, ..Ruleset::new(any(rules), name) })
    }

    fn read(file: &str) -> Result<Ruleset, String> {
        let read = json::read(file.as_bytes(), |file| match chess_gold::File::is_meant(file) {
            true => chess_gold::Rules::read(file).map(|rules| AnyRules::ChessGold(Arc::new(rules))),
            false => wachesaw::Rules::read(file).map(|rules| AnyRules::Wachesaw(Arc::new(rules))),
        });
        Ok(Ruleset::new(read.map_err(|refusal| refusal.to_string())?.value, None))
    }

    /// Casual and untimed.
    pub fn terms(&self) -> Terms {
        let (title, pool) = match &self.rules {
            AnyRules::Wachesaw(rules) => (rules.name(), Pool::Wachesaw),
            AnyRules::ChessGold(rules) if rules.is_standard() => (rules.name.as_str(), Pool::Chess),
            AnyRules::ChessGold(rules) => (rules.name.as_str(), Pool::ChessGold),
        };
        Terms {
            rules: self.name.clone(),
            title: title.to_owned(),
            pool,
            clock: None,
            rated: false,
            pie: false,
            tournament: None,
        }
    }

    /// The file, for a client that cannot know these rules by name.
    pub fn file_to_send(&self) -> Option<serde_json::Value> {
        self.name.is_none().then(|| from_json(&self.file).ok()).flatten()
    }

    /// Stores them for longer than any challenge lasts.
    pub async fn keep_for_a_while(&self, tx: &mut Transaction) -> Result<()> {
        if !self.is_built_in {
            let statement = "INSERT INTO rules (id, file, keep_until) VALUES ($1, $2, $3)
                ON CONFLICT (id) DO UPDATE SET keep_until = $3 WHERE rules.keep_until IS NOT NULL";
            sql!(statement, &self.id, &self.file, now() + 30 * DAY).execute(&mut **tx).await?;
        }
        Ok(())
    }

    pub async fn keep_for_good(&self, tx: &mut Transaction) -> Result<()> {
        let statement = "INSERT INTO rules (id, file) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET keep_until = NULL";
        sql!(statement, &self.id, &self.file).execute(&mut **tx).await?;
        Ok(())
    }
}

pub(super) struct Rulebook {
    built_in: Vec<(String, Arc<Ruleset>)>,
}

impl Rulebook {
    pub async fn open(db: &Database) -> Result<Rulebook> {
        let maps = wachesaw::Rules::built_in_names().filter_map(wachesaw::Rules::built_in);
        let modes = chess_gold::Rules::built_in_names().filter_map(chess_gold::Rules::built_in);
        let plain = (maps.map(|map| Ruleset::built_in(map, AnyRules::Wachesaw)))
            .chain(modes.map(|mode| Ruleset::built_in(mode, AnyRules::ChessGold)));
        let with_its_remedy = |ruleset: Arc<Ruleset>| ruleset.mended.clone().into_iter().chain([ruleset]);
        let entry = |ruleset: Arc<Ruleset>| Some((normal_name(ruleset.name.as_ref()?), ruleset));
        let built_in: Vec<_> = plain.flat_map(with_its_remedy).filter_map(entry).collect();
        let mut tx = db.begin().await?;
        for (_, ruleset) in &built_in {
            ruleset.keep_for_good(&mut tx).await?;
        }
        tx.commit().await?;
        Ok(Rulebook { built_in })
    }

    pub fn choose(&self, choice: &RulesChoice) -> Result<Arc<Ruleset>> {
        match choice {
            RulesChoice::Named(name) => self.named(name),
            RulesChoice::File(file) => Ruleset::read(&to_json(file))
                .map(Arc::new)
                .map_err(|cause| ErrorCode::Invalid.because(format!("these rules cannot be played: {cause}"))),
        }
    }

    pub fn named(&self, name: &str) -> Result<Arc<Ruleset>> {
        let find = |name: &str| {
            let name = normal_name(name);
            self.built_in.iter().find(|(known, _)| *known == name).map(|(_, ruleset)| Arc::clone(ruleset))
        };
        if let Some(ruleset) = find(name) {
            return Ok(ruleset);
        }
        let mix = chess_gold::Rules::named(name).ok_or_else(|| {
            let names: Vec<_> = self.built_in.iter().filter_map(|(_, ruleset)| ruleset.name.as_deref()).collect();
            ErrorCode::Invalid.because(format!("no rules are called {}; try {}", quoted(name), names.join(", ")))
        })?;
        let mix = mix.map_err(|senseless| ErrorCode::Invalid.because(senseless.to_string()))?;
        let name = mix.built_in_name();
        Ok(name.as_deref().and_then(find).unwrap_or_else(|| Arc::new(Ruleset::new(AnyRules::ChessGold(mix), name))))
    }

    /// The rules that were stored under `id`. They keep their name only if it still means the same.
    pub async fn stored(&self, db: &Database, id: &str, terms: &Terms) -> Result<Arc<Ruleset>> {
        let named = terms.rules.as_deref().and_then(|name| self.named(name).ok());
        if let Some(ruleset) = named.filter(|ruleset| ruleset.id == id) {
            return Ok(ruleset);
        }
        let row = sql!("SELECT file FROM rules WHERE id = $1", id).fetch_one(db.pool()).await?;
        Ok(Arc::new(Ruleset::read(&row.try_get::<String, _>(0)?).map_err(damaged)?))
    }
}
