//! After any mix of play, edits, export, import, sync, second windows, full disks and kills, all that was acknowledged is
//! there, once. `SEEDS=5000 cargo test --lib saves::properties` tries more mixes, and `FROM` skips the first.

use std::collections::BTreeSet;

use super::account::{Account, Network, sign_in};
use super::*;
use crate::app::saves::shelves::{self, Library};
use crate::app::saves::sync::Syncer;
use crate::core::story::progress::{Mark, Progress};

const STEPS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    /// A game's seed, and its line so far.
    Game(u64, String),
    Work(u64),
    Star(u64),
}

type Facts = BTreeSet<Fact>;

struct Window {
    cx: Context,
    syncer: Syncer,
    game: Option<(Slot, Record<Rules>)>,
    /// What it has done and not yet got into storage.
    owed: Facts,
}

impl Window {
    fn on(device: &Device) -> Window {
        Window { cx: window(device), syncer: Syncer::default(), game: None, owed: Facts::new() }
    }

    fn play(&mut self, random: &mut Random) {
        let is_over = self.game.as_ref().is_none_or(|(_, record)| record.timeline.outcome().is_some());
        if is_over {
            self.game = Some((Slot::new(Details::default(), &mut self.cx), record(random.next_u64(), "a1a2")));
        }
        let Some((slot, record)) = &mut self.game else { return };
        // So few choices that two windows often make the same one.
        let mut actions = record.timeline.actions();
        actions.retain(|&action| record.timeline.outcome_after(action).is_none());
        match random.pick(&actions[..actions.len().min(2)]).filter(|_| random.below(4) > 0) {
            Some(action) => drop(record.timeline.play(action)),
            None => record.timeline.resign(Side::White),
        }
        slot.save(record, &mut self.cx);
        let ending = record.timeline.outcome().map(|_| "resigns".to_owned());
        let words: Vec<String> = record.written_actions().into_iter().chain(ending).collect();
        self.owed.insert(Fact::Game(record.seed, words.join(" ")));
    }

    fn take_up_a_game(&mut self, random: &mut Random) {
        let games = games::unfinished(&mut self.cx.store);
        let game = games.get(random.below(games.len() + 1));
        self.game = game.map(|game| (Slot::reopen(game, &mut self.cx), game.replay().unwrap()));
    }

    fn edit(&mut self, number: u64) {
        if number.is_multiple_of(2) {
            shelves::shelve(&mut self.cx, &json!(number));
            self.owed.insert(Fact::Work(number));
        } else {
            self.cx.store.update(|progress: &mut Progress| progress.award(&number.to_string(), Mark::Unaided));
            self.owed.insert(Fact::Star(number));
        }
    }

    /// `files` are the backups so far, each with what it must hold.
    fn export_or_import(&mut self, files: &mut Vec<(String, Facts)>, acknowledged: &Facts, random: &mut Random) {
        if files.is_empty() || random.below(3) == 0 {
            return files.push((export(&mut self.cx), acknowledged | &self.owed));
        }
        let (file, facts) = &files[random.below(files.len())];
        let outcome = import(&mut self.cx, file);
        assert_eq!(outcome.faults, [""; 0]);
        self.owed.extend(facts.iter().filter(|_| outcome.trouble.is_none()).cloned());
    }

    /// A few frames, which may leave a round at any stage.
    fn sync_a_little(&mut self, account: &mut Account, random: &mut Random) {
        match self.cx.online.player() {
            None => sign_in(&mut self.cx, "1"),
            Some(_) if random.below(12) == 0 => self.cx.online.sign_out(&mut self.cx.store),
            Some(_) => self.syncer.hurry(),
        }
        account.page_size = 1 + random.below(20);
        for _ in 0..random.below(12) {
            let network = [Network::Down, Network::LosesReplies].get(random.below(16)).copied();
            account.frame(&mut self.syncer, &mut self.cx, network.unwrap_or(Network::Up));
        }
    }
}

struct Computer {
    device: Device,
    windows: [Window; 2],
    acknowledged: Facts,
}

impl Computer {
    fn new(number: u64) -> Computer {
        let device = Device::default();
        // No two devices draw the same ids.
        device.starts.set(number << 32);
        Computer { windows: [Window::on(&device), Window::on(&device)], device, acknowledged: Facts::new() }
    }

    /// `exchange` is given what the device must hold.
    fn step(&mut self, random: &mut Random, exchange: impl FnOnce(&mut Window, &Facts, &mut Random)) {
        let window = &mut self.windows[random.below(2)];
        self.device.life.set((random.below(6) == 0).then(|| random.below(9)));
        self.device.date_shift.set(self.device.date_shift.get() + random.below(3) as i64);
        match random.below(16) {
            0..=5 => window.play(random),
            6..=8 => window.take_up_a_game(random),
            9..=10 => window.edit(random.next_u64()),
            11..=13 => exchange(window, &self.acknowledged, random),
            14 => self.device.room.set(self.device.room.get().is_none().then(|| random.below(6))),
            _ => *window = Window::on(&self.device),
        }
        window.cx.store.catch_up(0.0, true);
        if self.device.life.take() == Some(0) {
            *window = Window::on(&self.device);
        } else if window.cx.store.arrears().is_none() {
            self.acknowledged.append(&mut window.owed);
        }
    }

    /// Makes room, and opens a new window.
    fn recover(&mut self) -> Context {
        self.device.room.set(None);
        for window in &mut self.windows {
            window.cx.store.catch_up(0.0, true);
            assert_eq!(window.cx.store.arrears(), None);
            self.acknowledged.append(&mut window.owed);
        }
        window(&self.device)
    }

    fn check(&mut self) -> (Context, Vec<(u64, String)>) {
        let mut cx = self.recover();
        let seed_of = |game: &StoredGame| game.record["seed"].as_str().unwrap().parse().unwrap();
        let mut games: Vec<(u64, String)> =
            all_games(&mut cx).iter().map(|game| (seed_of(game), line_of(game))).collect();
        games.sort();
        let holders =
            |seed: u64, line: &str| games.iter().filter(|game| game.0 == seed && game.1.starts_with(line)).count();
        let (library, progress) = (cx.store.load::<Library>(), cx.store.load::<Progress>());
        for fact in &self.acknowledged {
            let is_there = match fact {
                Fact::Game(seed, line) => holders(*seed, line) > 0,
                Fact::Work(number) => library.items.iter().filter(|item| item.work == json!(number)).count() == 1,
                Fact::Star(number) => progress.mark(&number.to_string()) == Mark::Unaided,
            };
            assert!(is_there, "{fact:?} is lost or doubled among {games:#?}");
        }
        for (seed, line) in &games {
            assert_eq!(holders(*seed, line), 1, "{seed} {line} is there twice among {games:#?}");
        }
        let finished = games.iter().filter(|(_, line)| line.ends_with("resigns")).count();
        assert_eq!(History::open(&mut cx.store).results(Level::Medium), [0, 0, finished]);
        (cx, games)
    }
}

fn seeds() -> impl Iterator<Item = u64> {
    (std::env::var("FROM").map_or(0, |seed| seed.parse().unwrap())
        ..std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap()))
        .inspect(|seed| println!("seed {seed}"))
}

#[test]
fn all_that_was_acknowledged_is_there_once() {
    for seed in seeds() {
        let (mut random, mut files) = (Random::new(seed), Vec::new());
        let mut computers = [1, 2].map(Computer::new);
        if seed % 3 == 0 {
            // Nearly a full page, so that the next is begun among the faults.
            import(&mut computers[0].windows[0].cx, &backup_of(18, true));
        }
        for _ in 0..STEPS {
            computers[random.below(3).min(1) ^ 1]
                .step(&mut random, |window, facts, random| window.export_or_import(&mut files, facts, random));
        }
        let [(mut one, _), (mut other, _)] = computers.each_mut().map(Computer::check);
        let (from_one, from_other) = (export(&mut one), export(&mut other));
        import(&mut one, &from_other);
        import(&mut other, &from_one);
        let everything = &computers[0].acknowledged | &computers[1].acknowledged;
        computers.iter_mut().for_each(|computer| computer.acknowledged.clone_from(&everything));
        let [(_, here), (_, there)] = computers.each_mut().map(Computer::check);
        assert_eq!(here, there);
        assert_eq!(import(&mut one, &from_other).games, 0);
    }
}

#[test]
fn all_that_was_acknowledged_on_any_device_of_an_account_reaches_each_once() {
    for seed in seeds() {
        let (mut random, mut account) = (Random::new(seed), Account::new());
        let mut computers = [1, 2, 3].map(Computer::new);
        if seed % 3 == 0 {
            import(&mut computers[0].windows[0].cx, &backup_of(18, true));
        }
        for _ in 0..2 * STEPS {
            // The third is new to the account at the end.
            computers[random.below(2)]
                .step(&mut random, |window, _, random| window.sync_a_little(&mut account, random));
        }
        let mut sync = |computer: &mut Computer| {
            let mut cx = computer.recover();
            if cx.online.player().is_none() {
                sign_in(&mut cx, "1");
            }
            assert_eq!(account.sync(&mut Syncer::default(), &mut cx), 0);
            account.sent
        };
        let sent = [0, 1, 0, 1, 2].map(|index| sync(&mut computers[index]));
        assert_eq!(sent[2], sent[4], "devices that agree send nothing");
        let everything = &computers[0].acknowledged | &computers[1].acknowledged;
        computers.iter_mut().for_each(|computer| computer.acknowledged.clone_from(&everything));
        let [(_, one), (_, other), (_, new)] = computers.each_mut().map(Computer::check);
        assert_eq!((&one, &other), (&new, &new));
    }
}
