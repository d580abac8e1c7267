//! After any mix of play, edits, export, import, second windows, full disks and kills, all that was acknowledged is
//! there, once. `SEEDS=5000 cargo test --lib saves::properties` tries more mixes.

use std::collections::BTreeSet;

use super::*;
use crate::app::saves::shelves::{self, Library};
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
    game: Option<(Slot, Record<Rules>)>,
    /// What it has done and not yet got into storage.
    owed: Facts,
}

impl Window {
    fn on(device: &Device) -> Window {
        Window { cx: window(device), game: None, owed: Facts::new() }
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

    /// `files` are the backups so far, each with what it must hold.
    fn step(&mut self, files: &mut Vec<(String, Facts)>, random: &mut Random) {
        let window = &mut self.windows[random.below(2)];
        self.device.life.set((random.below(6) == 0).then(|| random.below(9)));
        self.device.date_shift.set(self.device.date_shift.get() + random.below(3) as i64);
        match random.below(16) {
            0..=5 => window.play(random),
            6..=8 => window.take_up_a_game(random),
            9..=10 => window.edit(random.next_u64()),
            11 => files.push((export(&mut window.cx), &self.acknowledged | &window.owed)),
            12..=13 => {
                let Some((file, facts)) = files.get(random.below(files.len() + 1)) else {
                    return self.device.life.set(None);
                };
                let outcome = import(&mut window.cx, file);
                assert_eq!(outcome.faults, [""; 0]);
                window.owed.extend(facts.iter().filter(|_| outcome.trouble.is_none()).cloned());
            }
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

    /// Makes room, and looks with a new window at what is there.
    fn check(&mut self) -> (Context, Vec<(u64, String)>) {
        self.device.room.set(None);
        for window in &mut self.windows {
            window.cx.store.catch_up(0.0, true);
            assert_eq!(window.cx.store.arrears(), None);
            self.acknowledged.append(&mut window.owed);
        }
        let mut cx = window(&self.device);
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

#[test]
fn all_that_was_acknowledged_is_there_once() {
    let seeds = std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let (mut random, mut files) = (Random::new(seed), Vec::new());
        let mut computers = [1, 2].map(Computer::new);
        if seed % 3 == 0 {
            // Nearly a full page, so that the next is begun among the faults.
            import(&mut computers[0].windows[0].cx, &backup_of(18, true));
        }
        for _ in 0..STEPS {
            computers[random.below(3).min(1) ^ 1].step(&mut files, &mut random);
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
