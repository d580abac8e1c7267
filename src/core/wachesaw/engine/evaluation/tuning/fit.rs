//! Gradient descent on the squared error of the predicted winning chance.

use std::sync::Arc;

use super::Sample;
use crate::core::random::Random;
use crate::core::search::{SCORE_PER_LOGIT, Tree};
use crate::core::wachesaw::Rules;
use crate::core::wachesaw::engine::evaluation::network::{self, GREATEST_WEIGHT, STORED_ROWS, UNITS};
use crate::core::wachesaw::engine::evaluation::terms::{NAMES, ONE, Profile};
use crate::core::wachesaw::engine::with_board;

const BATCH: usize = 1024;
/// One sample in this many is kept back, to measure the fit on.
const HELD_OUT: usize = 20;

/// The contents of a file for data/engine, and how well it predicts samples that it never saw.
pub(crate) struct Fit {
    pub file: Vec<u8>,
    pub mean_squared_error: f32,
}

/// Fits the weights of terms.json to games of any rules.
pub(crate) fn fit_terms(games: &[(Arc<Rules>, Vec<Sample>)], epochs: u32, seed: u64) -> Result<Fit, String> {
    let examples = games
        .iter()
        .flat_map(|(rules, samples)| samples.iter().map(|sample| (term_amounts(rules, sample), sample.target())));
    let mut weights = vec![0.0; NAMES.len()];
    let mean_squared_error = descend(examples.collect(), &mut weights, f32::MAX, epochs, &mut Random::new(seed))?;
    let named = NAMES.iter().zip(weights).map(|(&name, weight)| (name.to_owned(), in_points(weight).into()));
    let file = format!("{:#}\n", serde_json::Value::Object(named.collect())).into_bytes();
    Ok(Fit { file, mean_squared_error })
}

/// Trains network.bin on games that share Classic's shape, with swaps or without.
pub(crate) fn fit_network(games: &[(Arc<Rules>, Vec<Sample>)], epochs: u32, seed: u64) -> Result<Fit, String> {
    let mut fingerprints = games.iter().map(|(rules, _)| network::fingerprint(&rules.setup));
    let fingerprint = fingerprints.next().flatten().filter(|&first| fingerprints.all(|other| other == Some(first)));
    let fingerprint =
        fingerprint.ok_or("the network needs games of one 5×5 board with five piece types and no terrain")?;
    let examples = games.iter().flat_map(|(rules, samples)| {
        samples.iter().filter_map(|sample| Some((network_inputs(rules, sample)?, sample.target())))
    });
    let mut random = Random::new(seed);
    let mut weights: Vec<f32> = (0..STORED_ROWS * UNITS).map(|_| (random.below(201) as f32 - 100.0) / 2000.0).collect();
    let limit = f32::from(GREATEST_WEIGHT) / SCORE_PER_LOGIT;
    let mean_squared_error = descend(examples.collect(), &mut weights, limit, epochs, &mut random)?;
    let rows = weights.into_iter().flat_map(|weight| in_points(weight).to_le_bytes());
    Ok(Fit { file: fingerprint.to_le_bytes().into_iter().chain(rows).collect(), mean_squared_error })
}

fn in_points(logits: f32) -> i16 {
    (logits * SCORE_PER_LOGIT).round() as i16
}

/// A sample as one kind of evaluation sees it.
trait Example {
    /// The predicted log-odds. Then adds to `gradient` their derivative, times `slope` of them.
    fn learn(&mut self, weights: &[f32], gradient: &mut [f32], slope: impl FnOnce(f32) -> f32) -> f32;
}

struct TermAmounts([f32; NAMES.len()]);

fn term_amounts(rules: &Rules, sample: &Sample) -> TermAmounts {
    let mut amounts = [0.0; NAMES.len()];
    for (square, piece) in sample.position.pieces() {
        let sign = if piece.side == sample.position.side_to_move() { 1 } else { -1 };
        let profile = Profile::new(&rules.setup, &rules.tables, piece);
        profile.each_term(square, |term, amount| amounts[term as usize] += (sign * amount) as f32);
    }
    with_board!(rules, |board| {
        let node = board.node(&sample.position);
        let add = |term, amount| amounts[term as usize] += amount as f32;
        board.evaluation.terms.each_shared_term(board, &node, &board.survey(&node), add);
    });
    TermAmounts(amounts.map(|amount| amount / ONE as f32))
}

impl Example for TermAmounts {
    fn learn(&mut self, weights: &[f32], gradient: &mut [f32], slope: impl FnOnce(f32) -> f32) -> f32 {
        let logit = self.0.iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
        let slope = slope(logit);
        gradient.iter_mut().zip(self.0).for_each(|(sum, amount)| *sum += slope * amount);
        logit
    }
}

struct NetworkInputs {
    inputs: [u16; 10],
    count: u8,
    bias_row: u16,
}

fn network_inputs(rules: &Rules, sample: &Sample) -> Option<NetworkInputs> {
    with_board!(rules, |board| {
        let node = Some(board.node(&sample.position)).filter(network::knows)?;
        let bias_row = network::bias_row(&node, board.evaluation.has_swaps) as u16;
        let mut example = NetworkInputs { inputs: [0; 10], count: 0, bias_row };
        network::each_input(&node, &board.survey(&node), |input| {
            example.inputs[usize::from(example.count)] = input as u16;
            example.count += 1;
        });
        Some(example)
    })
}

impl Example for NetworkInputs {
    fn learn(&mut self, weights: &[f32], gradient: &mut [f32], slope: impl FnOnce(f32) -> f32) -> f32 {
        // Classic's pieces move alike to left and right, so every other epoch sees the mirror image.
        self.inputs = self.inputs.map(|input| network::mirrored(input.into()) as u16);
        let mut rows = [usize::from(self.bias_row); 21];
        for (pair, &input) in rows[1..].chunks_mut(2).zip(&self.inputs) {
            pair.copy_from_slice(&network::stored_rows(input.into()));
        }
        let rows = &rows[..1 + 2 * usize::from(self.count)];
        let mut units = [0.0; UNITS];
        for row in rows {
            units.iter_mut().zip(&weights[row * UNITS..][..UNITS]).for_each(|(unit, weight)| *unit += weight);
        }
        let signs: [f32; UNITS] =
            std::array::from_fn(|at| f32::from(units[at] > 0.0) * if at < UNITS / 2 { 1.0 } else { -1.0 });
        let logit = units.iter().zip(signs).map(|(unit, sign)| unit * sign).sum();
        let slope = slope(logit);
        for row in rows {
            gradient[row * UNITS..][..UNITS].iter_mut().zip(&signs).for_each(|(sum, sign)| *sum += slope * sign);
        }
        logit
    }
}

/// Adam, with a rate that falls to nothing. Gives the error on the held-out examples.
fn descend<E: Example>(
    mut examples: Vec<(E, f32)>,
    weights: &mut [f32],
    limit: f32,
    epochs: u32,
    random: &mut Random,
) -> Result<f32, String> {
    // Whole runs are held out, since neighbouring samples come from one game.
    let mut index = 0..;
    let is_held_out = |_: &mut _| index.next().is_some_and(|at: usize| (at / 500).is_multiple_of(HELD_OUT));
    let mut held_out: Vec<_> = examples.extract_if(.., is_held_out).collect();
    if examples.is_empty() {
        return Err("there are too few samples to fit".to_owned());
    }
    let chance = |logit: f32| 1.0 / (1.0 + (-logit).exp());
    let [mut gradient, mut momentum, mut variance] = [(); 3].map(|()| vec![0.0_f32; weights.len()]);
    for epoch in 0..epochs {
        for last in (1..examples.len()).rev() {
            examples.swap(last, random.below(last + 1));
        }
        let rate = 0.004 * (1.0 - epoch as f32 / epochs as f32).powi(2);
        for batch in examples.chunks_mut(BATCH) {
            for (example, target) in batch {
                let slope = |logit| Some(chance(logit)).map_or(0.0, |p| (p - *target) * p * (1.0 - p));
                example.learn(weights, &mut gradient, slope);
            }
            for (at, weight) in weights.iter_mut().enumerate() {
                // The tiny term keeps the averages of unused rows out of the slow subnormal range.
                let slope = std::mem::take(&mut gradient[at]) + 1e-9;
                momentum[at] += 0.1 * (slope - momentum[at]);
                variance[at] += 0.002 * (slope * slope - variance[at]);
                let step = momentum[at] / (variance[at].sqrt() + 1e-4) + 0.01 * *weight;
                *weight = (*weight - rate * step).clamp(-limit, limit);
            }
        }
    }
    let errors =
        held_out.iter_mut().map(|(example, target)| chance(example.learn(weights, &mut gradient, |_| 0.0)) - *target);
    Ok(errors.map(|error| error * error).sum::<f32>() / held_out.len() as f32)
}
