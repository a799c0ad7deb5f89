//! What the page's script is driven by. `script/table.js` reads it.

use serde::Serialize;
use serde_json::{Map, Value};

use super::book::{self, Book};
use super::sheet::Seats;
use crate::game::{Action, Game, Match, Outcome, Player, Series, Size};

/// Every smaller bar with sides up to this is offered.
const LONGEST_SMALLER_SIDE: u32 = 13;
/// Other grids are offered with up to so many rows and columns fewer.
const MOST_STEPS_DOWN: u32 = 4;

#[derive(Serialize)]
pub(super) struct Data {
    /// The game itself, and then the smaller sizes.
    pub boards: Vec<Variant>,
    books: Vec<Book>,
    noun: &'static str,
    bitstring: bool,
    seats: Seats,
    #[serde(rename = "match")]
    series: Option<Fixtures>,
}

#[derive(Serialize)]
pub(super) struct Variant {
    #[serde(skip)]
    pub size: Option<Size>,
    table: Value,
    book: Option<usize>,
}

#[derive(Serialize)]
struct Fixtures {
    games: u32,
    /// For each outcome, whether whoever started that game starts the next one too.
    restarts: [bool; 3],
}

impl Data {
    pub fn new(game: &Game, seats: &Seats) -> Data {
        let rules = game.rules();
        let games: Vec<Game> = [game.clone()].into_iter().chain(smaller(game)).collect();
        let (books, shelved) = book::library(&games);
        let variant = |(game, book): (&Game, _)| Variant {
            size: game.rules().board.size(),
            table: pack(serde_json::to_value(game.table()).unwrap_or_default()),
            book,
        };
        Data {
            boards: games.iter().zip(shelved).map(variant).collect(),
            books,
            noun: rules.board.cell_noun(),
            bitstring: matches!(rules.action, Action::Bite { .. }) && rules.board.size().is_some(),
            seats: seats.clone(),
            series: rules.series().map(fixtures),
        }
    }
}

fn fixtures(rule: Match) -> Fixtures {
    let restarts = |outcome| {
        let mut series = Series::new(rule);
        series.record(outcome);
        series.starter() == Player::First
    };
    let outcomes = [Outcome::Win(Player::First), Outcome::Win(Player::Second), Outcome::Draw];
    Fixtures { games: rule.games, restarts: outcomes.map(restarts) }
}

/// The same rules on each smaller grid where they still make a game.
fn smaller(game: &Game) -> Vec<Game> {
    let rules = game.rules();
    let Some(full) = rules.board.size() else { return Vec::new() };
    let sizes: Vec<Size> = if rules.poison().is_some() {
        let sides = |side: u32| 1..=side.min(LONGEST_SMALLER_SIDE);
        let all = sides(full.rows).flat_map(|r| sides(full.columns).map(move |c| Size::new(r, c)));
        all.filter(|&size| size != full && size.area() > 1).collect()
    } else {
        let steps = 1..=full.rows.min(full.columns).saturating_sub(3).min(MOST_STEPS_DOWN);
        steps.map(|step| Size::new(full.rows - step, full.columns - step)).collect()
    };
    let games = sizes.into_iter().filter_map(|size| Game::new(rules.resized(size)?).ok());
    games
        .filter(|game| rules.ending.pattern().is_none() || !game.table().goals.is_empty())
        .collect()
}

/// Turns a table's long lists of records into one list for each field, at half the length.
fn pack(mut table: Value) -> Value {
    for list in ["cells", "dots", "moves", "goals"] {
        let Value::Array(records) = table[list].take() else { continue };
        let count = records.len();
        let mut columns = Map::new();
        for (i, record) in records.into_iter().enumerate() {
            let Value::Object(fields) = record else { continue };
            for (field, mut value) in fields {
                if field == "at" {
                    value.as_array_mut().into_iter().flatten().for_each(shorten);
                }
                columns.entry(field).or_insert_with(|| vec![Value::Null; count].into())[i] = value;
            }
        }
        table[list] = columns.into();
    }
    table
}

/// Rounds a coordinate, and writes a whole one without its point.
fn shorten(coordinate: &mut Value) {
    let rounded = (coordinate.as_f64().unwrap_or(0.0) * 1000.0).round() / 1000.0;
    *coordinate = if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() };
}
