//! `review`: the coach's review of a game in a file.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::inputs::read_file;
use super::output::{Refused, printable, progress_bar, say, say_json, warn_about};
use crate::core::content::Content;
use crate::core::search::{Fault, Find, Judgement, Review, review};
use crate::core::{Problem, Side, Timeline, chess_gold};
use crate::strings::reasons::{Told, about_fault, about_find};

const NODES_PER_UPDATE: u32 = 100_000;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A record, a game as text or a PGN
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    let refused = |refusal| Refused::file(&options.file, &refusal);
    let loaded = read_file(&options.file).and_then(|bytes| Content::read(&bytes)).map_err(refused)?;
    warn_about(&options.file, &loaded.warnings);
    match loaded.value {
        Content::Record(record) => report(&record.timeline, options),
        Content::ChessGold(chess_gold::File::Record(record)) => report(&record.timeline, options),
        _ => return Err(refused(Problem::new("", "this holds rules or a chapter, and no game to review").into())),
    }
    Ok(())
}

fn report<G: Told>(game: &Timeline<G>, options: &Options) {
    let (mut task, bar) = (review(game), progress_bar(game.plies().len() as u64));
    while task.step(NODES_PER_UPDATE).is_none() {
        bar.set_position(task.latest().map_or(0, |so_far| so_far.faults.len() as u64));
    }
    bar.finish_and_clear();
    let report = Report { game, review: task.finish() };
    if options.json { say_json(&report.json()) } else { report.print() }
}

struct Report<'a, G: Told> {
    game: &'a Timeline<G>,
    review: Review<G::Action>,
}

impl<G: Told> Report<'_, G> {
    fn written(&self, ply: usize, action: G::Action) -> String {
        self.game.rules().write_action(self.game.position_after(ply), action)
    }

    fn line(&self, fault: &Fault<G::Action>) -> Vec<String> {
        let sequel = fault.played_out(self.game);
        let plies = sequel.plies().iter().enumerate().skip(sequel.plies().len() - fault.line.len());
        plies.map(|(count, ply)| sequel.rules().write_action(sequel.position_after(count), ply.action)).collect()
    }

    fn finds(&self) -> impl Iterator<Item = (Side, Find, String)> {
        let found = Side::BOTH.into_iter().filter_map(|side| Some((side, self.review.finds[side.index()]?)));
        found.map(|(side, find)| (side, find, self.written(find.ply, self.game.plies()[find.ply].action)))
    }

    fn turning_point(&self) -> Option<usize> {
        let loser = self.game.outcome().and_then(|outcome| outcome.winner).map(|winner| !winner);
        self.review.turning_point(loser).map(|fault| fault.ply)
    }

    fn json(&self) -> Value {
        let fault = |fault: &Fault<G::Action>| {
            json!({
                "ply": fault.ply,
                "kind": kind(fault.judgement),
                "played": self.written(fault.ply, fault.played),
                "better": self.written(fault.ply, fault.better),
                "reason": about_fault(self.game, fault, None),
                "line": self.line(fault),
                "side": fault.side,
            })
        };
        let find = |(side, find, played): (Side, Find, String)| json!({ "ply": find.ply, "side": side, "played": played, "reason": about_find(self.game, find, None) });
        json!({
            "faults": self.review.all_faults().map(fault).collect::<Vec<_>>(),
            "turning_point": self.turning_point(),
            "finds": self.finds().map(find).collect::<Vec<_>>(),
        })
    }

    fn print(&self) {
        for fault in self.review.all_faults() {
            let (ply, kind) = (fault.ply, kind(fault.judgement).replace('_', " "));
            let turning = if self.turning_point() == Some(ply) { ", the turning point" } else { "" };
            say(format_args!(
                "Action {}, {} {}: {kind}{turning}",
                ply + 1,
                fault.side,
                self.written(ply, fault.played)
            ));
            say(printable(format_args!("  {}", about_fault(self.game, fault, None))));
            if !fault.line.is_empty() {
                say(format_args!("  Line: {}", self.line(fault).join(" ")));
            }
            say(format_args!("  Better: {}", self.written(ply, fault.better)));
        }
        if self.review.all_faults().next().is_none() {
            say(format_args!("No faults were found in {} actions.", self.game.plies().len()));
        }
        for (side, find, played) in self.finds() {
            say(format_args!("Action {}, {side} {played}: best find", find.ply + 1));
            say(printable(format_args!("  {}", about_find(self.game, find, None))));
        }
    }
}

fn kind(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Mistake => "mistake",
        Judgement::Blunder => "blunder",
        Judgement::MissedWin(_) => "missed_win",
    }
}
