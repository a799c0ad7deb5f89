//! Changes a rule where the card states it, in the card's own words.

use super::facts::{Fact, Force};
use super::marked::{self, Marked};
use super::parser::Mark;
use super::tags::{Detail, Tag, Unit};
use super::tokens::Words;
use super::{Reading, numbers, prose, read, surroundings};
use crate::file::{Field, GameFile, Splice};
use crate::game::{Board, Corner, Size};

/// Words for opposite sides. A word is turned into the other one of its first pair.
const OPPOSITES: [(&str, &str); 20] = [
    ("left", "right"),
    ("west", "east"),
    ("leftmost", "rightmost"),
    ("leftward", "rightward"),
    ("western", "eastern"),
    ("top", "bottom"),
    ("upper", "lower"),
    ("north", "south"),
    ("above", "below"),
    ("up", "down"),
    ("high", "low"),
    ("higher", "lower"),
    ("upward", "downward"),
    ("upwards", "downwards"),
    ("topmost", "bottommost"),
    ("uppermost", "lowest"),
    ("northern", "southern"),
    ("over", "under"),
    ("above", "underneath"),
    ("above", "beneath"),
];

fn playable(file: &GameFile) -> Result<Reading, String> {
    let reading = read(file);
    match reading.obstacles().first() {
        Some(obstacle) => {
            let line = file.locate(obstacle.labels[0].0.start).line;
            Err(format!(
                "its rules cannot be read (line {line}: {}); `bgb rules` shows why",
                obstacle.message
            ))
        }
        None => Ok(reading),
    }
}

fn in_steps(file: &GameFile) -> Vec<(Words, Vec<Mark>)> {
    prose::passages(file).into_iter().filter_map(|it| Some((it.words, it.marks?))).collect()
}

/// What the rest of the card mentions.
fn around_steps(file: &GameFile) -> Vec<(Words, Vec<Mark>)> {
    let items = file.equipment().iter().chain(file.questions()).map(|item| &item.text);
    let rows = [Field::From, Field::ThisVersion].map(|field| file.field(field));
    let others = [file.title(), file.introduction(), file.lesson()].into_iter().chain(rows);
    let prose = items.chain(others.flatten());
    prose.flat_map(|it| surroundings::mentions(file.text(), it)).collect()
}

/// The splices that give the board another size.
pub fn size(file: &GameFile, size: Size) -> Result<Vec<Splice>, String> {
    let reading = playable(file)?;
    let sized = reading
        .draft
        .as_ref()
        .and_then(|it| Some((it, it.rules.board.grid().or(it.rules.board.size())?)));
    let Some((draft, old)) = sized else { return Err("its board has no rows and columns".into()) };
    let board = draft.rules.board.resized(size).ok_or("its board is a single row")?;
    // A card may count lines or boxes, where the size counts squares or dots.
    let was = draft.written.unwrap_or(old);
    let shifted = |new: u32, old: u32, was: u32| {
        u64::from(new) + u64::from(was) - u64::from(old).min(u64::from(new) + u64::from(was))
    };
    let (rows, columns) =
        (shifted(size.rows, old.rows, was.rows), shifted(size.columns, old.columns, was.columns));

    let (mut changes, mut splices) = (Vec::new(), Vec::new());
    for said in reading.said.iter().filter(|it| it.force != Force::Echoes && draft.holds(it)) {
        let value = match said.fact {
            Fact::Rows(_) => rows,
            Fact::Columns(_) | Fact::Length(_) => columns,
            Fact::Total(_, unit) => total(&board, unit),
            _ => continue,
        };
        changes.push((said.range.clone(), value));
    }
    for (words, marks) in &around_steps(file) {
        let each = |tag| marked::each(file.text(), words, marks).filter(move |it| it.tag() == tag);
        for (first, second) in each(Tag::Rows).zip(each(Tag::Columns)) {
            let said = (first.number(), second.number());
            let values = match (u64::from(was.rows), u64::from(was.columns)) {
                ours if ours == said => (rows, columns),
                (across, down) if (down, across) == said => (columns, rows),
                _ => continue,
            };
            changes.extend([(first.range(), values.0), (second.range(), values.1)]);
        }
        let counts = each(Tag::Total).chain(each(Tag::Length));
        let counts = counts.filter(|it| it.number() == draft.rules.board.cell_count());
        changes.extend(counts.map(|it| (it.range(), board.cell_count())));
    }
    if rows != columns {
        let squares = reading.said.iter().filter(|it| it.fact == Fact::Detail(Detail::Square));
        splices
            .extend(squares.map(|it| Splice { range: it.range.clone(), text: "rectangle".into() }));
    }
    changes.sort_by_key(|change| change.0.start);
    changes.dedup();
    if changes.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return Err("the card gives one number for both sides, so it must stay square".into());
    }
    let splice = |(range, value): (std::ops::Range<usize>, u64)| {
        let old = &file.text()[range.clone()];
        let spelt = numbers::name(value).filter(|_| old.starts_with(char::is_alphabetic));
        Splice {
            range,
            text: spelt.map_or_else(|| value.to_string(), |name| in_case_of(old, name)),
        }
    };
    splices.extend(changes.into_iter().map(splice));
    splices.sort_by_key(|splice| splice.range.start);
    Ok(splices)
}

fn total(board: &Board, unit: Option<Unit>) -> u64 {
    match (board, unit) {
        (Board::Dots(size) | Board::Crossings(size), Some(Unit::Box | Unit::Square)) => {
            u64::from(size.rows.saturating_sub(1)) * u64::from(size.columns.saturating_sub(1))
        }
        (Board::Dots(size), Some(Unit::Dot)) => size.area(),
        _ => board.cell_count(),
    }
}

/// The splices that move the poison to another corner, and turn the bite and the limits with it.
pub fn poison(file: &GameFile, corner: Corner) -> Result<Vec<Splice>, String> {
    let old =
        playable(file)?.rules().and_then(|rules| rules.poison()).ok_or("its game has no poison")?;
    let turned = |marked: &Marked| match marked.tag() {
        Tag::Toward(side) if side.is_vertical() => old.sides().0 != corner.sides().0,
        Tag::Toward(_) => old.sides().1 != corner.sides().1,
        _ => false,
    };
    let mut splices = Vec::new();
    for (words, marks) in in_steps(file).iter().chain(&around_steps(file)) {
        for marked in marked::each(file.text(), words, marks).filter(turned) {
            let word = marked.spelling();
            let opposite = OPPOSITES.iter().find_map(|&(one, other)| {
                [(one, other), (other, one)]
                    .into_iter()
                    .find(|pair| pair.0.eq_ignore_ascii_case(word))
            });
            let (_, opposite) =
                opposite.ok_or_else(|| format!("bgb knows no opposite of \"{word}\""))?;
            splices.push(Splice { range: marked.range(), text: in_case_of(word, opposite) });
        }
    }
    splices.sort_by_key(|splice| splice.range.start);
    Ok(splices)
}

fn in_case_of(model: &str, word: &str) -> String {
    if !model.contains(char::is_lowercase) {
        word.to_uppercase()
    } else if model.starts_with(char::is_uppercase) {
        word[..1].to_uppercase() + &word[1..]
    } else {
        word.to_owned()
    }
}
