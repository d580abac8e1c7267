//! A good action, and the reason for it when one can be checked.

use super::threats::{Danger, Threat, danger_of, threats};
use crate::core::search::{Level, Meter, Reviewable, Task, analyse};
use crate::core::wachesaw::{Action, Goal, Piece, Position, Rules, prover};
use crate::core::{Game, Reason, Timeline};

const SEARCH_NODES: u64 = 400_000;
const PROOF_NODES: u64 = 150_000;
const LONGEST_WIN: u32 = 6;
const LONGEST_PARRIED_WIN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub action: Action,
    /// `None` for a quiet action that the search simply likes best.
    pub why: Option<Why>,
}

/// Each is true of the action, though the search may have had deeper reasons too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    WinsNow(Reason),
    /// Against every defence, in this many of the player's actions, counting this one.
    ForcesWin(u32),
    /// This enemy piece was about to cross.
    StopsCrossing(Piece),
    SavesChief,
    /// Takes this piece for nothing, or for a cheaper one.
    WinsPiece(Piece),
    /// Takes this piece, and can be taken back.
    Trades(Piece),
    /// This piece could then cross on the next turn.
    ThreatensToCross(Piece),
    ThreatensChief,
    /// This piece of the player's could have been won, or was about to burn or be swept away, and now is safe.
    Rescues(Piece),
    /// Left alone, the opponent would have forced a win in this many actions, and now cannot.
    StopsForcedWin(u32),
    /// This enemy piece could then be won on the next turn.
    Attacks(Piece),
    /// The opponent can force a win whatever is played.
    HoldsOut,
}

/// A hint for the side to move, within about a million nodes. `None` if the game is over.
pub(crate) fn hint(timeline: &Timeline<Rules>) -> Option<Task<Hint>> {
    let game = timeline.outcome().is_none().then(|| timeline.clone())?;
    Some(Task::new(move |mut meter| async move {
        let win_by = |action| game.outcome_after(action).filter(|outcome| outcome.winner == Some(game.side_to_move()));
        for action in game.actions() {
            meter.breathe().await;
            meter.count(8);
            if let Some(outcome) = win_by(action) {
                return Hint { action, why: Some(Why::WinsNow(outcome.reason)) };
            }
        }
        if let Some(mut seeking) = Rules::seek_win(&game, LONGEST_WIN)
            && let Some(Some((moves, action))) = meter.run(&mut seeking, PROOF_NODES).await
        {
            return Hint { action, why: Some(Why::ForcesWin(moves)) };
        }
        let action = meter.best_of(analyse(&game, Level::Master), SEARCH_NODES).await.line[0];
        Hint { action, why: explain(&mut meter, game.rules(), game.position(), action).await }
    }))
}

async fn explain(meter: &mut Meter<Hint>, rules: &Rules, position: &Position, action: Action) -> Option<Why> {
    let after = rules.play(position, action);
    let quickest_win = async |meter: &mut Meter<Hint>, position: &Position| {
        let mut proving = prover::prove(rules, position, Goal::Any, LONGEST_PARRIED_WIN);
        meter.run(&mut proving, PROOF_NODES).await.map(|proof| proof.win_in)
    };
    let their_win = quickest_win(meter, &after).await;
    if their_win.flatten().is_some() {
        let mut defending = prover::defend(rules, position, Goal::Any, LONGEST_PARRIED_WIN);
        let defence = meter.run(&mut defending, PROOF_NODES).await;
        return defence.and_then(|defence| defence.loses_in).map(|_| Why::HoldsOut);
    }
    if let Some(why) = plain_reason(rules, position, action) {
        return Some(why);
    }
    match quickest_win(meter, &position.passed()).await.flatten() {
        Some(moves) if their_win.is_some() => Some(Why::StopsForcedWin(moves)),
        _ => newly_attacked(rules, position, &after).map(Why::Attacks),
    }
}

/// A reason that can be seen one turn ahead.
pub(super) fn plain_reason(rules: &Rules, position: &Position, action: Action) -> Option<Why> {
    let after = rules.play(position, action);
    let (faced, still_faced) = (threats(rules, position), threats(rules, &after.passed()));
    let gravest = |threats: &[Threat]| threats.first().copied().filter(|threat| threat.danger.ends_game());
    if let Some(threat) = gravest(&faced).filter(|_| gravest(&still_faced).is_none()) {
        return Some(if threat.danger == Danger::Crosses {
            Why::StopsCrossing(threat.attacker)
        } else {
            Why::SavesChief
        });
    }
    match danger_of(rules, position, action) {
        Some(Danger::WinsPiece(victim)) => return Some(Why::WinsPiece(victim)),
        Some(Danger::Trades(victim)) => return Some(Why::Trades(victim)),
        _ => {}
    }
    if let Some(threat) = gravest(&threats(rules, &after)) {
        let crosses = threat.danger == Danger::Crosses;
        return Some(if crosses { Why::ThreatensToCross(threat.attacker) } else { Why::ThreatensChief });
    }
    let burns = rules.tables.fire.contains(action.from) && position.timer_at(action.from) == 1;
    let drowns = rules.rounds_dry(position, action.from) == Some(1) && rules.will_sweep_away(position, action.from);
    let escaped =
        after.piece_at(action.to).filter(|_| burns || drowns && rules.rounds_dry(position, action.to) != Some(1));
    let mut in_danger = escaped.into_iter().chain(winnable(&faced));
    in_danger.find(|&piece| winnable(&still_faced).all(|other| other != piece)).map(Why::Rescues)
}

fn newly_attacked(rules: &Rules, position: &Position, after: &Position) -> Option<Piece> {
    let before = threats(rules, &position.passed());
    winnable(&threats(rules, after)).find(|&piece| winnable(&before).all(|other| other != piece))
}

fn winnable(threats: &[Threat]) -> impl Iterator<Item = Piece> {
    threats.iter().filter_map(|threat| match threat.danger {
        Danger::WinsPiece(victim) => Some(victim),
        _ => None,
    })
}
