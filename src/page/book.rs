//! Solved bars, for the page to look positions up in. `script/book.js` reads them.
//!
//! A shape's key is its place among all shapes in lexicographic order of their rows. That is a sum
//! of one weight for each of its squares, so the script can work it out from the open cells alone.

use std::cmp::Reverse;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::game::{Action, Game, Limit, Measure, Size, Square, Verdict};
use crate::solve::chomp::{self, Effort, Grundy, Shape, Sieve};

/// Bars of up to so many shapes come with Grundy values.
const MOST_WITH_VALUES: u64 = 50_000;
/// 13×13. Its lost shapes take about 170 kB.
const MOST_SIEVED: u64 = 10_500_000;
/// 10×13. Variants are slower to solve, and up to half of their shapes are lost.
const MOST_IN_A_VARIANT: u64 = 1_200_000;
const MEMORY: u64 = 1 << 28;

#[derive(Serialize)]
pub(super) struct Book {
    /// By row and column from the poison.
    weights: Vec<Vec<u32>>,
    /// The gaps between the keys of the lost shapes.
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<String>,
    /// Each key's Grundy value.
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<String>,
}

/// All that decides who wins a game of bites after its first move. Squares count from the poison.
struct Bar {
    size: Size,
    holes: Vec<Square>,
    caps: Vec<(u32, Measure)>,
    poison: Verdict,
}

/// As few books as serve these sizes of one game, and which of them each size uses.
pub(super) fn library(games: &[Game]) -> (Vec<Book>, Vec<Option<usize>>) {
    let mut wanted: Vec<_> =
        (0..).zip(games).filter_map(|(i, game)| Some((i, Bar::of(game)?))).collect();
    wanted.sort_by_key(|(_, bar)| Reverse(shapes(bar.size)));
    let (mut bars, mut shelved) = (Vec::<Bar>::new(), vec![None; games.len()]);
    for (i, bar) in wanted {
        shelved[i] = bars.iter().position(|larger| larger.serves(&bar)).or_else(|| {
            bars.push(bar);
            Some(bars.len() - 1)
        });
    }
    (bars.iter().map(Bar::book).collect(), shelved)
}

fn shapes(size: Size) -> u64 {
    chomp::positions(size).unwrap_or(u64::MAX)
}

impl Bar {
    /// Of a bar that is too large, the part by the poison that can be solved.
    fn of(game: &Game) -> Option<Bar> {
        let rules = game.rules();
        let (full, &Action::Bite { poison }) = (rules.board.size()?, &rules.action) else {
            return None;
        };
        let missing = |square: &Square| {
            let holds = |limit: &Limit| matches!(limit, Limit::Missing(place) if place.contains(full, *square));
            rules.limits.iter().any(holds)
        };
        let mut bar = Bar {
            size: full,
            holes: full.squares().filter(missing).map(|hole| poison.mirror(full, hole)).collect(),
            caps: game.table().caps.clone(),
            poison: rules.ending.verdict(),
        };
        let most = if bar.is_ordinary() { MOST_SIEVED } else { MOST_IN_A_VARIANT };
        while shapes(bar.size) > most {
            let Size { rows, columns } = &mut bar.size;
            *(if rows > columns { rows } else { columns }) -= 1;
        }
        bar.holes.retain(|&hole| bar.size.contains(hole));
        Some(bar)
    }

    fn is_ordinary(&self) -> bool {
        self.holes.is_empty() && self.caps.is_empty() && self.poison == Verdict::Loses
    }

    fn has_values(&self) -> bool {
        shapes(self.size) <= MOST_WITH_VALUES
    }

    /// Whether this bar's book says all that the other's would.
    fn serves(&self, other: &Bar) -> bool {
        self.size.rows >= other.size.rows
            && self.size.columns >= other.size.columns
            && self.has_values() == other.has_values()
            && self.holes.iter().filter(|&&hole| other.size.contains(hole)).count()
                == other.holes.len()
            && other.holes.iter().all(|hole| self.holes.contains(hole))
    }

    fn book(&self) -> Book {
        let keys = Keys::new(self.size);
        let weights = keys.weights();
        let effort = Effort::new(MEMORY);
        if self.has_values() {
            let table = self.is_ordinary().then(|| Grundy::new(self.size, &effort).ok()).flatten();
            let values = table.map_or_else(
                || self.tabulate(&keys, true),
                |table| {
                    let mut values = Vec::new();
                    keys.each_shape(|rows| {
                        values.push(table.value(&Shape::from_rows(rows)).unwrap_or(1))
                    });
                    values
                },
            );
            return Book {
                weights,
                lost: None,
                grundy: Some(pack(values.into_iter().map(u32::from))),
            };
        }
        let sieve = self.is_ordinary().then(|| Sieve::new(self.size, &effort).ok()).flatten();
        let mut lost: Vec<u32> = match sieve {
            Some(sieve) => sieve.lost_shapes().map(|shape| keys.of(shape.rows())).collect(),
            None => (0..)
                .zip(self.tabulate(&keys, false))
                .filter(|&(_, value)| value == 0)
                .map(|(key, _)| key)
                .collect(),
        };
        lost.sort_unstable();
        let gaps = lost.iter().scan(0, |before, &key| Some(key - std::mem::replace(before, key)));
        Book { weights, lost: Some(pack(gaps)), grundy: None }
    }

    /// Each shape's Grundy value, by its key. Unless `exact`, 1 stands for any but 0.
    fn tabulate(&self, keys: &Keys, exact: bool) -> Vec<u16> {
        let mut there = vec![true; self.size.area() as usize];
        self.holes.iter().for_each(|&hole| there[self.size.index(hole) as usize] = false);
        // A poison that loses is no move, and so leaves the lone poison with the value 0.
        there[0] = self.poison == Verdict::Wins;
        let (mut values, mut reached) = (Vec::<u16>::new(), Vec::new());
        keys.each_shape(|rows| {
            reached.clear();
            'columns: for column in (0..rows[0]).rev() {
                let mut key = values.len() as u32;
                for row in (0..rows.partition_point(|&length| length > column)).rev() {
                    let at = Square::new(row as u32, column);
                    if self.is_too_big(rows, at) {
                        break;
                    }
                    key -= keys.sums[row][rows[row] as usize] - keys.sums[row][column as usize];
                    if there[self.size.index(at) as usize] && (exact || values[key as usize] == 0) {
                        reached.push(values[key as usize]);
                        if !exact {
                            break 'columns;
                        }
                    }
                }
            }
            reached.sort_unstable();
            reached.dedup();
            values.push(
                (0..).zip(&reached).take_while(|(least, value)| least == *value).count() as u16
            );
        });
        values
    }

    /// Whether the bite passes a cap. Any bite nearer to the poison then does too.
    fn is_too_big(&self, rows: &[u32], at: Square) -> bool {
        let open = |row: u32, column| {
            column < rows[row as usize] && !self.holes.contains(&Square::new(row, column))
        };
        let down = || (at.row..self.size.rows).take_while(|&row| rows[row as usize] > at.column);
        let across = |row: u32| at.column..rows[row as usize];
        self.caps.iter().any(|&(most, measure)| {
            let most = most as usize;
            let beyond = match measure {
                Measure::Squares => {
                    down().flat_map(|r| across(r).filter(move |&c| open(r, c))).nth(most)
                }
                Measure::Rows => down().filter(|&r| across(r).any(|c| open(r, c))).nth(most),
                Measure::Columns => {
                    across(at.row).filter(|&c| down().any(|r| open(r, c))).nth(most)
                }
            };
            beyond.is_some()
        })
    }
}

/// The numbering of a bar's shapes.
struct Keys {
    /// What a row of each length adds to a key.
    sums: Vec<Vec<u32>>,
}

impl Keys {
    fn new(size: Size) -> Keys {
        let mut weights = vec![1u32; size.columns as usize];
        let mut sums = Vec::new();
        for _ in 0..size.rows {
            let mut row = vec![0];
            weights.iter().for_each(|weight| row.push(row[row.len() - 1] + weight));
            weights = row[1..].to_vec();
            sums.push(row);
        }
        sums.reverse();
        Keys { sums }
    }

    fn weights(&self) -> Vec<Vec<u32>> {
        self.sums
            .iter()
            .map(|sums| sums.windows(2).map(|pair| pair[1] - pair[0]).collect())
            .collect()
    }

    fn of(&self, rows: impl Iterator<Item = u32>) -> u32 {
        self.sums.iter().zip(rows).map(|(sums, length)| sums[length as usize]).sum()
    }

    /// Visits the shapes in the order of their keys.
    fn each_shape(&self, mut visit: impl FnMut(&[u32])) {
        let columns = self.sums[0].len() as u32 - 1;
        let mut rows = vec![0; self.sums.len()];
        loop {
            visit(&rows);
            let room = |&i: &usize| rows[i] < if i == 0 { columns } else { rows[i - 1] };
            let Some(row) = (0..rows.len()).rev().find(room) else { return };
            rows[row] += 1;
            rows[row + 1..].fill(0);
        }
    }
}

/// Seven bits a byte, lowest first, in base 64.
fn pack(numbers: impl Iterator<Item = u32>) -> String {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    BASE64_STANDARD.encode(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Corner, Ending, Outcome, Place, Player, Rules};
    use crate::solve::{Budget, Solver};

    fn variants(size: Size) -> Vec<Rules> {
        let hole = Limit::Missing(Place::Square(Square::new(1, 2)));
        let limits = [
            vec![],
            vec![Limit::AtMost(4, Measure::Squares)],
            vec![Limit::AtMost(2, Measure::Rows)],
            vec![Limit::Missing(Place::Corner(Corner::TopRight))],
            vec![hole.clone()],
            vec![hole, Limit::AtMost(2, Measure::Columns)],
        ];
        let both = |limits: Vec<Limit>| {
            [Verdict::Loses, Verdict::Wins].map(|verdict| Rules {
                limits: limits.clone(),
                ending: Ending::Poison(verdict),
                ..Rules::chomp(size)
            })
        };
        limits.into_iter().flat_map(both).collect()
    }

    #[test]
    fn every_shape_of_every_variant_has_the_solvers_winner() {
        let size = Size::new(4, 5);
        for rules in variants(size) {
            let game = Game::new(rules).unwrap();
            let (bar, keys) = (Bar::of(&game).unwrap(), Keys::new(size));
            let mut solver = Solver::new(&game, Budget::default());
            let tables = [true, false].map(|exact| bar.tabulate(&keys, exact));
            keys.each_shape(|rows| {
                if rows[0] == 0 {
                    return;
                }
                let mut bits = vec!['0'; size.columns as usize];
                rows.iter().for_each(|&length| bits.insert(length as usize, '1'));
                let position = game.start_from(&String::from_iter(bits).parse().unwrap()).unwrap();
                let lost = solver.outcome(&position).unwrap() == Outcome::Win(Player::Second);
                let key = keys.of(rows.iter().copied()) as usize;
                let found = tables.each_ref().map(|values| values[key] == 0);
                assert_eq!(found, [lost; 2], "{rows:?} in {:?}", game.rules());
            });
        }
    }

    #[test]
    fn smaller_sizes_share_a_book_only_where_their_holes_agree() {
        let books = |rules: &Rules| {
            let sizes = [Size::new(4, 5), Size::new(3, 5), Size::new(3, 4)];
            library(&sizes.map(|size| Game::new(rules.resized(size).unwrap()).unwrap())).1
        };
        let variants = variants(Size::new(4, 5));
        assert_eq!(books(&variants[0]), [Some(0); 3]);
        assert_eq!(books(&variants[6]), [Some(0), Some(1), Some(2)]);
        assert_eq!(books(&variants[8]), [Some(0); 3]);
    }
}
