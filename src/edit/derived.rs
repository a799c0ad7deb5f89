//! Keeping a design's answer rows and tag rows in step with its state.

use std::ops::Range;

use super::prose;
use crate::file::parts::fixed;
use crate::file::write::derived::{Derived, FEELINGS_LABEL};
use crate::file::write::list::{Slot, end_of_line_above};
use crate::file::write::new_lines;
use crate::file::{Block, Canvas, GameFile, Group, Row, SectionKind, Splice};

/// Splices for a file whose canvas has gone from `old` to `new`.
pub(super) fn follow(file: &GameFile, old: &Canvas, new: &Canvas) -> Vec<Splice> {
    [follow_answers(file, old, new), follow_tags(file, old, new)].concat()
}

fn follow_answers(file: &GameFile, old: &Canvas, new: &Canvas) -> Vec<Splice> {
    let label = |row: &Row<Block>| row.key.map(Block::name);
    let rows =
        Rows::follow(file, file.answer_rows(), label, &old.answer_rows(), &new.answer_rows());
    [rows.values, file.change_list(SectionKind::Answers, &rows.ranges, rows.plan)].concat()
}

fn follow_tags(file: &GameFile, old: &Canvas, new: &Canvas) -> Vec<Splice> {
    let Some(gameplay) = file.gameplay() else { return Vec::new() };
    let label = |row: &Row<Group>| {
        let is_feelings = row.label.value.eq_ignore_ascii_case(FEELINGS_LABEL);
        row.key.map(Group::tag_label).or(is_feelings.then_some(FEELINGS_LABEL))
    };
    let rows = Rows::follow(file, file.tag_rows(), label, &old.tag_rows(), &new.tag_rows());
    match (&file.parts.tagged, rows.ranges.last()) {
        (Some(tagged), Some(last)) if rows.plan.is_empty() => {
            vec![Splice::delete(end_of_line_above(file.text(), tagged.start)..last.end)]
        }
        (_, Some(_)) => [rows.values, file.change_lines(&rows.ranges, rows.plan)].concat(),
        (_, None) if rows.plan.is_empty() => Vec::new(),
        (Some(tagged), None) => vec![file.add_paragraph(tagged.end, &new_lines(rows.plan))],
        (None, None) => {
            let paragraphs = format!("{}\n\n{}", fixed::TAGGED, new_lines(rows.plan));
            vec![file.add_paragraph(file.line_around(gameplay.range.end).end, &paragraphs)]
        }
    }
}

/// How derived rows must change. Only those whose part of the state changed are touched.
struct Rows {
    ranges: Vec<Range<usize>>,
    plan: Vec<Slot>,
    /// New values for rows that stay.
    values: Vec<Splice>,
}

impl Rows {
    fn follow<K>(
        file: &GameFile,
        rows: &[Row<K>],
        label: impl Fn(&Row<K>) -> Option<&'static str>,
        old: &[Derived],
        new: &[Derived],
    ) -> Rows {
        let value = |rows: &[Derived], label| {
            rows.iter().find(|row| Some(row.0) == label).map(|row| row.1.clone())
        };
        let ranges: Vec<_> = rows.iter().map(|row| row.range.clone()).collect();
        let mut values = Vec::new();
        let mut plan = Slot::keeping(rows.iter().map(|row| {
            match (value(old, label(row)), value(new, label(row))) {
                (old, new) if old == new => {}
                (_, Some(new)) => values.push(prose::replace(file, row.value.range.clone(), &new)),
                (_, None) => return false,
            }
            true
        }));
        let mut next = 0;
        for row @ (name, value) in new {
            let is_it =
                |slot: &Slot| matches!(slot, Slot::Keep(at) if label(&rows[*at]) == Some(name));
            if let Some(place) = plan.iter().position(is_it) {
                next = place + 1;
            } else if !old.contains(row) {
                plan.insert(next, Slot::New(format!("{}{name}: {value}", file.bullet(&ranges))));
                next += 1;
            }
        }
        Rows { ranges, plan, values }
    }
}
