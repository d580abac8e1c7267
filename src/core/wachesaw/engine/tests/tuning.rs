use crate::core::wachesaw::Rules;
use crate::core::wachesaw::tuning::{fit_network, fit_terms, self_play};

#[test]
fn fitting_learns_from_self_play_and_follows_its_seed() {
    let rules = Rules::classic();
    let samples: Vec<_> = (0..150).flat_map(|seed| self_play(&rules, 100, seed)).collect();
    let games = [(rules, samples)];
    for fit in [fit_terms, fit_network] {
        let [untrained, trained, again] = [0, 20, 20].map(|epochs| fit(&games, epochs, 1).unwrap());
        assert!(trained.mean_squared_error < untrained.mean_squared_error * 0.8);
        assert_eq!(trained.file, again.file);
        assert!(fit(&[], 1, 1).is_err());
    }
}
