//! Edits named by keys such as `step.2.title`, as the command line names them.

use super::{Edit, EditError, List, Result, refuse};
use crate::file::vocabulary::closest;
use crate::file::{Block, Field};

const TEXTS: [&str; 6] = ["title", "introduction", "lesson", "gameplay", "size", "poison"];

enum Key {
    Text(&'static str),
    Field(Field),
    List(List),
    Item(List, usize),
    StepTitle(usize),
    Answer(Block, String),
}

impl Edit {
    /// The edit of `bgb edit --set KEY=VALUE`.
    pub fn set(key: &str, value: &str) -> Result<Edit> {
        let text = value.to_owned();
        let invalid = |error| EditError::Refused(format!("{value:?} is no {key}: {error}"));
        Ok(match Key::parse(key)? {
            Key::Text("title") => Edit::Title(text),
            Key::Text("introduction") => Edit::Introduction(text),
            Key::Text("lesson") => Edit::Lesson(text),
            Key::Text("size") => Edit::Size(value.parse().map_err(invalid)?),
            Key::Text("poison") => Edit::Poison(value.parse().map_err(invalid)?),
            Key::Text(_) => Edit::Gameplay(text),
            Key::Field(field) => Edit::Field(field, Some(text)),
            Key::List(list) => return needs_place(list),
            Key::Item(list, place) => Edit::SetItem(list, place, text),
            Key::StepTitle(place) => Edit::StepTitle(place, text),
            Key::Answer(block, question) => Edit::Answer(block, question, Some(text)),
        })
    }

    /// The edit of `bgb edit --insert KEY=VALUE`.
    pub fn insert(key: &str, value: &str) -> Result<Edit> {
        match Key::parse(key)? {
            Key::List(list) => Ok(Edit::InsertItem(list, None, value.to_owned())),
            Key::Item(list, place) => Ok(Edit::InsertItem(list, Some(place), value.to_owned())),
            _ => not_a_list(key),
        }
    }

    /// The edit of `bgb edit --delete KEY`.
    pub fn delete(key: &str) -> Result<Edit> {
        match Key::parse(key)? {
            Key::Text("gameplay") => Ok(Edit::Gameplay(String::new())),
            Key::Text(_) => refuse(format!("`{key}` can be set, but not deleted")),
            Key::Field(field) => Ok(Edit::Field(field, None)),
            Key::List(list) => needs_place(list),
            Key::Item(list, place) => Ok(Edit::RemoveItem(list, place)),
            Key::StepTitle(place) => Ok(Edit::StepTitle(place, String::new())),
            Key::Answer(block, question) => Ok(Edit::Answer(block, question, None)),
        }
    }

    /// The edit of `bgb edit --move KEY=PLACE`.
    pub fn shift(key: &str, to: &str) -> Result<Edit> {
        match Key::parse(key)? {
            Key::Item(list, from) => Ok(Edit::MoveItem(list, from, place(to)?)),
            Key::List(list) => needs_place(list),
            _ => not_a_list(key),
        }
    }
}

impl Key {
    fn parse(key: &str) -> Result<Key> {
        let key = key.trim().to_lowercase();
        let parts: Vec<&str> = key.split('.').collect();
        let name = parts[0].replace([' ', '_'], "-");
        let is_list = |list: &List| name.strip_suffix('s').unwrap_or(&name) == list.noun();
        let found = match (List::ALL.into_iter().find(is_list), &parts[1..]) {
            (Some(list), []) => Some(Key::List(list)),
            (Some(list), [number]) => Some(Key::Item(list, place(number)?)),
            (Some(List::Steps), [number, "title"]) => Some(Key::StepTitle(place(number)?)),
            (None, [block, question]) if name == "answer" => {
                Some(Key::Answer(find_block(block)?, (*question).to_owned()))
            }
            (None, []) => (TEXTS.into_iter().find(|text| *text == name).map(Key::Text))
                .or_else(|| Field::find(&name.replace('-', " ")).map(Key::Field)),
            _ => None,
        };
        found.map_or_else(|| refuse(unknown(&key)), Ok)
    }
}

fn unknown(key: &str) -> String {
    let fields = Field::ALL.map(|field| field.label().to_lowercase().replace(' ', "-"));
    let items = List::ALL.map(|list| format!("{}.N", list.noun()));
    let named = fields.iter().chain(&items).map(String::as_str);
    let keys: Vec<&str> =
        (TEXTS.into_iter().chain(named)).chain(["step.N.title", "answer.BLOCK.QUESTION"]).collect();
    match closest(key, keys.iter().map(|key| (*key, *key))) {
        Some(meant) => format!("there is no key `{key}`; did you mean `{meant}`?"),
        None => format!("there is no key `{key}`; the keys are {}", keys.join(", ")),
    }
}

fn find_block(name: &str) -> Result<Block> {
    Block::find(name).map_or_else(
        || match Block::closest(name) {
            Some(meant) => refuse(format!("{name:?} is no block; did you mean {}?", meant.id())),
            None => refuse(format!("{name:?} is no block")),
        },
        Ok,
    )
}

fn place(text: &str) -> Result<usize> {
    match text.trim().parse() {
        Ok(place @ 1..) => Ok(place),
        _ => refuse(format!("{text:?} is no place in a list; places count from 1")),
    }
}

fn needs_place<T>(list: List) -> Result<T> {
    refuse(format!("say which one, as in `{}.1`", list.noun()))
}

fn not_a_list<T>(key: &str) -> Result<T> {
    refuse(format!("`{key}` is not in a list; the lists are step, equipment, question and source"))
}
