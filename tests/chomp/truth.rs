//! A table of known answers: after a line of headings, a bar's rows, columns, positions, lost
//! positions, winning first bites and perhaps its Grundy value, with tabs between.

use bgb::game::{Size, Square};
use bgb::solve::chomp::{self, Effort, Grundy, Shape, Sieve};

pub struct Bar {
    pub size: Size,
    pub positions: u64,
    lost: u64,
    best: Vec<Square>,
    grundy: Option<u16>,
}

pub fn bars(table: &str) -> Vec<Bar> {
    let bar = |line: &str| {
        let cells: Vec<&str> = line.split('\t').collect();
        let best: Option<Vec<Square>> =
            cells.get(4)?.split_whitespace().map(|bite| bite.parse().ok()).collect();
        Some(Bar {
            size: Size::new(cells[0].parse().ok()?, cells[1].parse().ok()?),
            positions: cells[2].parse().ok()?,
            lost: cells[3].parse().ok()?,
            best: best?,
            grundy: cells.get(5).and_then(|value| value.parse().ok()),
        })
    };
    let lines = table.lines().skip(1);
    let bars: Vec<Bar> = lines.map(|line| bar(line).unwrap_or_else(|| panic!("{line}"))).collect();
    assert!(!bars.is_empty(), "the table has no bars");
    bars
}

impl Bar {
    pub fn check(&self) {
        let (size, bar) = (self.size, Shape::full(self.size));
        let effort = Effort::new(u64::MAX).threads(2);
        let sieve = Sieve::new(size, &effort).unwrap();
        assert_eq!(chomp::positions(size), Some(self.positions), "{size}");
        assert_eq!(sieve.lost_count(), self.lost, "{size}");
        assert_eq!(sieve.winning_bites(&bar), self.best, "{size}");
        if let Some(known) = chomp::known(&bar) {
            assert_eq!(known.bites, self.best, "{size}");
        }
        if self.grundy.is_some() {
            assert_eq!(Grundy::new(size, &effort).unwrap().value(&bar), self.grundy, "{size}");
        }
    }
}
