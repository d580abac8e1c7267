//! Takes in games from elsewhere. It only ever adds: of two versions of a game it keeps the one that continues the
//! other, or both where they part. So the order makes no difference, and twice is the same as once.

use std::collections::{BTreeSet, HashMap};

use super::archive::Archive;
use super::{Index, StoredGame, keyed, kin};
use crate::app::kit::store::{Store, Trouble};

/// How many pages `prepare` reads at a time.
const PAGES_AT_A_TIME: usize = 10;

pub(in crate::app::saves) struct Merge {
    index: Index,
    /// The ids of the games with a key of their own, by root and by seed.
    keyed: HashMap<String, BTreeSet<String>>,
    /// The games are this device's own, so a game in progress with another id is another game.
    pub trusts_ids: bool,
    /// How many games were new here, or went further than they had here.
    pub added: usize,
}

fn names(game: &StoredGame) -> impl Iterator<Item = &str> {
    [Some(kin::root(&game.id)), game.seed()].into_iter().flatten()
}

/// The ids that a line may take when it parts, the same on every device.
fn branches(game: &StoredGame) -> impl Iterator<Item = String> {
    let digest = kin::digest(&game.record["actions"].to_string());
    (0..).map(move |tries| kin::branch(&game.id, digest ^ tries))
}

/// Moves a finished game from its own key to the archive, and gives the id that it has there.
pub(super) fn file(store: &mut Store, game: &StoredGame) -> Result<String, Trouble> {
    let mut archive = Archive::open(store);
    let index = Index::complete(store, &archive);
    archive.take_over(&game.id);
    let id = match index.locate(store, &mut archive, &game.id) {
        // Only its options have changed.
        Some(place) if game.continues(&archive.game(place)) => {
            archive.replace(place, game.clone());
            game.id.clone()
        }
        _ => Merge::with(index).add_one(store, &mut archive, game.clone(), true),
    };
    archive.commit(store).map(|()| id)
}

/// Takes in a line that this window has played from a game that another has changed. Gives the id that holds it.
pub(super) fn part(store: &mut Store, game: StoredGame) -> Result<String, Trouble> {
    let mut archive = Archive::open(store);
    let mut merge = Merge::with(Index::complete(store, &archive));
    keyed::all(store).iter().for_each(|game| merge.note(game));
    merge.trusts_ids = true;
    let id = merge.add_one(store, &mut archive, game, false);
    archive.commit(store).map(|()| id)
}

impl Merge {
    pub fn new(store: &mut Store) -> Merge {
        let mut merge = Merge::with(Index::load(store).for_many_searches());
        super::settle(store).iter().for_each(|game| merge.note(game));
        merge
    }

    fn with(index: Index) -> Merge {
        Merge { index, keyed: HashMap::new(), trusts_ids: false, added: 0 }
    }

    /// Does a little of the reading that `add` would have to do, and says whether none is left.
    pub fn prepare(&mut self, store: &mut Store) -> bool {
        let archive = Archive::open(store);
        self.index.extend(store, &archive, PAGES_AT_A_TIME)
    }

    pub fn add(&mut self, store: &mut Store, games: Vec<StoredGame>) -> Result<(), Trouble> {
        store.exclusively(|store| {
            let mut archive = Archive::open(store);
            self.index.extend(store, &archive, usize::MAX);
            for game in games {
                self.add_one(store, &mut archive, StoredGame { id: kin::safe_id(&game.id), ..game }, false);
            }
            archive.commit(store)
        })
    }

    pub fn finish(&mut self, store: &mut Store) {
        self.index.keep(store);
    }

    fn note(&mut self, game: &StoredGame) {
        for name in names(game) {
            self.keyed.entry(name.to_owned()).or_default().insert(game.id.clone());
        }
    }

    /// Writes a game under its own key, and says whether that reached storage.
    fn keep(&mut self, store: &mut Store, game: &StoredGame) -> bool {
        keyed::write(store, game);
        self.note(game);
        store.is_saved(&keyed::key(&game.id))
    }

    /// Gives the id of the game that now holds this one. With `owns_key`, what is under its key is itself.
    fn add_one(&mut self, store: &mut Store, archive: &mut Archive, mut game: StoredGame, owns_key: bool) -> String {
        let places = self.index.kin_of(store, archive, &game);
        let filed: Vec<StoredGame> = places.iter().map(|&place| archive.game(place)).collect();
        let names = names(&game).take(if self.trusts_ids { 1 } else { 2 });
        let ids: BTreeSet<&String> = names.filter_map(|name| self.keyed.get(name)).flatten().collect();
        let keyed: Vec<StoredGame> = ids.into_iter().filter_map(|id| keyed::parsed(store, id)).collect();

        if let Some(holder) = filed.iter().chain(&keyed).find(|own| own.holds(&game)) {
            return holder.id.clone();
        }
        self.added += 1;
        let mut outgrown: Vec<&str> =
            keyed.iter().filter(|own| game.continues(own)).map(|own| own.id.as_str()).collect();
        if let Some((&place, own)) = places.iter().zip(&filed).find(|(_, own)| game.continues(own)) {
            archive.replace(place, StoredGame { id: own.id.clone(), ..game });
            return own.id.clone();
        }
        let is_filed = |id: &str| filed.iter().any(|own| own.id == id);
        let is_free = |store: &Store, id: &str| !is_filed(id) && store.peek(&keyed::key(id)).is_none();
        if let Some(own) = keyed.iter().find(|own| game.has_travelled_further_than(own) && !game.continues(own)) {
            let id = branches(own).find(|id| is_free(store, id)).unwrap_or_default();
            if self.keep(store, &StoredGame { id, ..own.clone() }) {
                outgrown.insert(0, &own.id);
            }
        }
        let is_own = |id: &str| {
            // Otherwise the id would name both this game and the line that another window has stored under it.
            let is_shared = game.is_finished() && store.is_overtaken(&keyed::key(id));
            !is_filed(id) && !is_shared && (outgrown.contains(&id) || owns_key && id == game.id)
        };
        // Only its root tells that a finished game has been imported before.
        let inherited = outgrown.first().filter(|&&id| !game.is_finished() || id == kin::root(&game.id));
        let first = inherited.map_or(game.id.clone(), |&id| id.to_owned());
        let id =
            [first].into_iter().chain(branches(&game)).find(|id| is_own(id) || is_free(store, id)).unwrap_or_default();
        game.id.clone_from(&id);

        if game.is_finished() {
            archive.add(store, game);
            outgrown.into_iter().for_each(|id| archive.take_over(id));
        } else if self.keep(store, &game) {
            outgrown.into_iter().filter(|&old| old != id).for_each(|old| store.remove(&keyed::key(old)));
        }
        id
    }
}
