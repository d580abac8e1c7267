//! The words that a work is found by: those of its description, and every beginning of those of its title.

use std::collections::BTreeSet;

use sqlx::Row;

use crate::server::Result;
use crate::server::db::{Database, Transaction};
use crate::server::ids::Id;

/// A search looks among this many of the newest works that have its rarest word, so its cost has a bound.
pub(super) const CANDIDATES: i64 = 400;
const MOST_TERMS: usize = 4;
/// In characters. A longer word counts by its beginning.
const SHORTEST: usize = 2;
const LONGEST: usize = 12;

fn words(text: &str) -> Vec<Vec<char>> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words = text.split(|letter: char| !letter.is_alphanumeric()).map(|word| word.chars().take(LONGEST).collect());
    words.filter(|word: &Vec<char>| word.len() >= SHORTEST).collect()
}

pub(super) async fn index(tx: &mut Transaction, work: Id, title: &str, description: &str) -> Result<()> {
    let mut entries: BTreeSet<String> = words(description).iter().map(String::from_iter).collect();
    for word in words(title) {
        entries.extend((SHORTEST..=word.len()).map(|length| String::from_iter(&word[..length])));
    }
    sql!("DELETE FROM work_words WHERE work = $1", work).execute(&mut **tx).await?;
    if !entries.is_empty() {
        let rows: Vec<String> = (2..entries.len() + 2).map(|number| format!("($1, ${number})")).collect();
        let statement = format!("INSERT INTO work_words (work, word) VALUES {}", rows.join(", "));
        entries.iter().fold(sql!(&statement, work), |query, word| query.bind(word)).execute(&mut **tx).await?;
    }
    Ok(())
}

/// What to look for, the rarest first.
pub(super) async fn terms(db: &Database, query: &str) -> Result<Vec<String>> {
    let mut terms = Vec::new();
    for term in words(query).iter().take(MOST_TERMS).map(String::from_iter) {
        let statement = "SELECT COUNT(*) FROM (SELECT 1 FROM work_words WHERE word = $1 LIMIT $2) AS sample";
        let count: i64 = sql!(statement, &term, CANDIDATES).fetch_one(db.pool()).await?.try_get(0)?;
        terms.push((count, term));
    }
    terms.sort();
    Ok(terms.into_iter().map(|(_, term)| term).collect())
}
