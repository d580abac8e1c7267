use super::network::{self, STORED_ROWS, UNITS};
use crate::core::search::Tree;
use crate::core::wachesaw::Rules;
use crate::core::wachesaw::engine::tests::{positions, random_game};
use crate::core::wachesaw::engine::with_board;

fn has_network(rules: &Rules) -> bool {
    with_board!(rules, |board| board.evaluation.network.is_some())
}

#[test]
fn the_network_serves_only_the_rules_that_it_was_trained_on() {
    assert!(has_network(&Rules::classic()) && has_network(&Rules::built_in("classic-noswap").unwrap()));
    let mut setup = Rules::classic().setup.clone();
    setup.pieces[1].moves.pop();
    assert!(!has_network(&Rules::compile(setup)));
}

#[test]
fn packed_arithmetic_equals_adding_the_units_one_by_one() {
    let weights: Vec<i32> =
        network::FILE[8..].chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]).into()).collect();
    assert_eq!(weights.len(), STORED_ROWS * UNITS);
    assert!(weights.iter().all(|weight| weight.abs() <= network::GREATEST_WEIGHT.into()));
    let rules = Rules::classic();
    for seed in 0..20 {
        for position in positions(&random_game(&rules, 30, seed)).filter(|position| position.decided.is_none()) {
            with_board!(rules, |board| {
                let node = board.node(position);
                let mut rows = vec![network::bias_row(&node, true)];
                network::each_input(&node, &board.survey(&node), |input| rows.extend(network::stored_rows(input)));
                let unit = |at: usize| rows.iter().map(|row| weights[row * UNITS + at]).sum::<i32>().max(0);
                let expected: i32 = (0..UNITS / 2).map(|at| unit(at) - unit(at + UNITS / 2)).sum();
                assert_eq!(board.evaluate(&node, &board.survey(&node)), expected);
            });
        }
    }
}

#[test]
fn every_term_has_a_fitted_weight() {
    let file: serde_json::Value = serde_json::from_str(include_str!("../../../../../data/engine/terms.json")).unwrap();
    assert_eq!(file.as_object().unwrap().keys().collect::<Vec<_>>(), super::terms::NAMES);
}
