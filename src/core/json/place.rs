//! A field's path in words that a player understands.

/// What the items of a list are called, and then the items of those.
const ITEMS: [(&str, &[&str]); 11] = [
    ("steps", &["step"]),
    ("lines", &["dialog line"]),
    ("opponent_moves", &["opponent's reply"]),
    ("board", &["board row", "square"]),
    ("terrain", &["terrain row", "square"]),
    ("actions", &["action"]),
    ("moves", &["move", "number"]),
    ("pieces", &["piece"]),
    ("extra", &["extra piece"]),
    ("flags", &["flag"]),
    ("contents", &["prize"]),
];

/// `steps[1].opponent_moves[0]` is "step 2, opponent's reply 1".
pub(crate) fn in_words(path: &str) -> String {
    let mut words = Vec::new();
    for segment in path.split('.') {
        let mut parts = segment.split(['[', ']']).filter(|part| !part.is_empty());
        let name = parts.next().unwrap_or_default();
        let numbers: Vec<usize> = parts.filter_map(|index| index.parse::<usize>().ok()?.checked_add(1)).collect();
        let known = ITEMS.iter().find(|(list, _)| list.eq_ignore_ascii_case(name) && !numbers.is_empty());
        if known.is_none() {
            words.push(name.replace('_', " "));
        }
        let nouns = known.map_or(&[][..], |(_, nouns)| nouns).iter().chain(std::iter::repeat(&"item"));
        words.extend(nouns.zip(numbers).map(|(noun, number)| format!("{noun} {number}")));
    }
    words.join(", ")
}
