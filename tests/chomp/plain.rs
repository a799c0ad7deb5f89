//! The judge: Grundy values straight from their definition, on lists of row lengths.

use std::collections::HashMap;

use bgb::game::{Size, Square};

pub type Rows = Vec<u32>;

/// Every shape of the bar, each after those that it can move to.
pub fn shapes(size: Size) -> Vec<Rows> {
    (0..size.rows).fold(vec![Vec::new()], |shapes, _| {
        let longer = |rows: Rows| {
            let most = rows.last().copied().unwrap_or(size.columns);
            (0..=most).map(move |length| [&rows[..], &[length]].concat())
        };
        shapes.into_iter().flat_map(longer).collect()
    })
}

pub fn bites(rows: &[u32]) -> Vec<Square> {
    let row = |(&length, row)| (0..length).map(move |column| Square::new(row, column));
    rows.iter().zip(0..).flat_map(row).collect()
}

pub fn bitten(rows: &[u32], at: Square) -> Rows {
    let mut left = rows.to_vec();
    left[at.row as usize..].iter_mut().for_each(|length| *length = at.column.min(*length));
    left
}

/// The value of every shape of a bar but the empty one.
pub struct Judge(HashMap<Rows, u16>);

impl Judge {
    pub fn new(size: Size) -> Judge {
        let mut judge = Judge(HashMap::new());
        for rows in shapes(size).into_iter().skip(1) {
            let mut reached = vec![false; size.area() as usize + 1];
            for &at in &bites(&rows)[1..] {
                reached[usize::from(judge.0[&bitten(&rows, at)])] = true;
            }
            judge.0.insert(rows, reached.iter().position(|reached| !reached).unwrap() as u16);
        }
        judge
    }

    pub fn value(&self, rows: &[u32]) -> Option<u16> {
        self.0.get(rows).copied()
    }

    pub fn winning_bites(&self, rows: &[u32]) -> Vec<Square> {
        bites(rows).into_iter().filter(|&at| self.value(&bitten(rows, at)) == Some(0)).collect()
    }
}
