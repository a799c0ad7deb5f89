//! What is left of a bar.

use std::iter::repeat_n;

use crate::game::{Size, Square};

/// What is left of a bar: rows that start at the poison's column, none longer than the one before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The largest rectangles in it, from the widest to the tallest. A huge bar is just one.
    steps: Vec<Size>,
}

impl Shape {
    /// The whole bar.
    pub fn full(size: Size) -> Shape {
        Shape::from_rectangles([size])
    }

    /// The shape with these row lengths, from the poison's row on. A row that is longer than the
    /// one before it is cut to that length.
    pub fn from_rows(lengths: &[u32]) -> Shape {
        Shape::from_rectangles((1..).zip(lengths).scan(u32::MAX, |width, (rows, &length)| {
            *width = length.min(*width);
            Some(Size::new(rows, *width))
        }))
    }

    /// The union of rectangles that come no wider and no shorter than the one before.
    fn from_rectangles(rectangles: impl IntoIterator<Item = Size>) -> Shape {
        let mut steps: Vec<Size> = Vec::new();
        for next in rectangles.into_iter().filter(|size| size.area() > 0) {
            match steps.last_mut() {
                Some(last) if last.columns == next.columns => *last = next,
                Some(last) if last.rows == next.rows => {}
                _ => steps.push(next),
            }
        }
        Shape { steps }
    }

    pub(super) fn steps(&self) -> &[Size] {
        &self.steps
    }

    /// Each step's row length, and how many rows have it.
    fn runs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let below = [0].into_iter().chain(self.steps.iter().map(|step| step.rows));
        self.steps.iter().zip(below).map(|(step, below)| (step.columns, step.rows - below))
    }

    /// The length of each row that is left, from the poison's row on.
    pub fn rows(&self) -> impl Iterator<Item = u32> + '_ {
        self.runs().flat_map(|(length, count)| repeat_n(length, count as usize))
    }

    /// The smallest bar that holds it.
    pub fn bounds(&self) -> Size {
        let rows = self.steps.last().map_or(0, |step| step.rows);
        Size::new(rows, self.steps.first().map_or(0, |step| step.columns))
    }

    /// How many squares are left, the poison included.
    pub fn squares(&self) -> u64 {
        self.runs().map(|(length, count)| Size::new(count, length).area()).sum()
    }

    /// Whether the square is left.
    pub fn contains(&self, square: Square) -> bool {
        self.steps.iter().any(|step| step.contains(square))
    }

    /// Every square that is left, row by row from the poison.
    pub fn bites(&self) -> impl Iterator<Item = Square> + '_ {
        let row = |(length, row)| (0..length).map(move |column| Square::new(row, column));
        self.rows().zip(0..u32::MAX).flat_map(row)
    }

    /// What a bite at this square leaves.
    pub fn bitten(&self, at: Square) -> Shape {
        let wide = self.steps.iter().take_while(|step| step.columns > at.column);
        let below = wide.map(|step| Size::new(step.rows.min(at.row), step.columns));
        let hit = self.steps.iter().rfind(|step| step.contains(at));
        let beside = hit.map(|step| Size::new(step.rows, at.column));
        let beyond = self.steps.iter().copied().skip_while(|step| step.columns > at.column);
        Shape::from_rectangles(below.chain(beside).chain(beyond))
    }

    /// The same shape with rows for columns.
    pub(super) fn turned(&self) -> Shape {
        Shape { steps: self.steps.iter().rev().map(|step| step.turned()).collect() }
    }
}
