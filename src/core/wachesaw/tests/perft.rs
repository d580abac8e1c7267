use crate::core::wachesaw::Rules;
use crate::core::{Game, perft};

#[test]
fn leaf_counts_match_independent_implementations() {
    let rows: Vec<&str> =
        include_str!("../../../../tests/vectors/perft.tsv").lines().filter(|row| !row.starts_with('#')).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let [name, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        let rules = Rules::built_in(name).unwrap();
        let position = if position == "-" { rules.start() } else { rules.read_position(position).unwrap() };
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(perft(&*rules, &position, depth).to_string(), count, "{row} at depth {depth}");
        }
    }
}
