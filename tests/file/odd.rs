//! Files as people save and type them read as the clean file does.

use bgb::edit::diff;
use bgb::file::{Encoding, Splice, SpliceError};

use crate::common::parse;
use crate::samples::{CHOMP, LAYOUTS, STORINGS, WORDINGS, corpus, fixtures, wrapped};

fn assert_all_read_alike(files: Vec<(String, String)>) {
    for (index, (name, text)) in files.iter().enumerate() {
        let clean = parse(text);
        assert!(clean.is_marked() && clean.strays().is_empty(), "{name}");
        // Each typing meets every storing, across the files.
        let storings = STORINGS.iter().cycle().skip(index);
        for (typing, storing) in LAYOUTS.iter().chain(WORDINGS).zip(storings) {
            let Some(bytes) = (storing.apply)(&(typing.apply)(text)) else { continue };
            let (odd, case) = (parse(&bytes), format!("{name}, {}, {}", typing.name, storing.name));
            assert_eq!(odd.to_bytes(), bytes, "{case}");
            assert_eq!((odd.kind(), odd.blocks()), (clean.kind(), clean.blocks()), "{case}");
            assert_eq!(diff(&clean, &odd), [], "{case}");
        }
    }
}

#[test]
fn odd_fixtures_read_as_clean_ones() {
    assert_all_read_alike(fixtures());
}

#[test]
#[ignore = "needs ../shared"]
fn odd_corpus_files_read_as_clean_ones() {
    assert_all_read_alike(corpus());
}

#[test]
fn odd_cards_give_the_same_game() {
    let rules = |bytes: &[u8]| bgb::rules::read(&parse(bytes)).rules().cloned();
    let untitled = CHOMP.replace("**", "");
    let clean = rules(CHOMP.as_bytes()).unwrap();
    for (typing, storing) in LAYOUTS.iter().chain(WORDINGS).zip(STORINGS.iter().cycle()) {
        let bytes = (storing.apply)(&(typing.apply)(CHOMP)).unwrap();
        assert_eq!(rules(&bytes).as_ref(), Some(&clean), "{}, {}", typing.name, storing.name);
    }
    assert_eq!(rules(untitled.as_bytes()), Some(clean));
}

#[test]
fn wrapping_at_any_width_changes_nothing() {
    let card = CHOMP.replace("a grid with 5 rows and 6 columns.", "a grid of 5 by 2. It is flat.");
    for card in [card.replace("**", ""), card] {
        for (width, indent) in (28..90).flat_map(|width| [(width, ""), (width, "   ")]) {
            assert_eq!(diff(&parse(&card), &parse(wrapped(&card, width, indent))), [], "{width}");
        }
    }
}

#[test]
fn stray_bytes_in_utf8_survive_an_edit() {
    let bytes = [b"caf\xe9 \xe2\x80\n", CHOMP.as_bytes()].concat();
    let file = parse(&bytes);
    assert_eq!((file.encoding(), file.flaws().count()), (Encoding::Utf8, 3));
    assert!(file.text().starts_with("café"));
    let edited = file.apply(&[Splice::insert(0, "é")]).unwrap();
    assert_eq!(edited.to_bytes(), ["é".as_bytes(), &bytes].concat());
}

#[test]
fn broken_utf16_is_written_back_unchanged() {
    let units = [0xfeff, 0xd800, 0x0a].into_iter().chain(CHOMP.encode_utf16());
    let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).chain([b'x']).collect();
    let file = parse(&bytes);
    assert_eq!((file.encoding(), file.flaws().count()), (Encoding::Utf16Le, 2));
    assert_eq!(file.to_bytes(), bytes);
}

#[test]
fn windows_1252_takes_only_what_it_can_give_back() {
    let file = parse(encoding_rs::WINDOWS_1252.encode(CHOMP).0);
    assert_eq!(file.title().unwrap().value, "Chomp — mind the corner");
    let encoding = Encoding::Windows1252;
    for (text, character) in [("川", '川'), ("Ã©", 'Ã')] {
        let error = file.apply(&[Splice::insert(0, text)]).unwrap_err();
        assert_eq!(error, SpliceError::Unencodable { character, encoding });
    }
    assert_eq!(file.apply(&[Splice::insert(0, "€\n")]).unwrap().to_bytes()[0], 0x80);
}

#[test]
fn bad_ranges_are_refused() {
    let file = parse(CHOMP);
    let in_dash = CHOMP.find('—').unwrap() + 1;
    for splices in [
        vec![Splice::delete(2..5), Splice::delete(4..6)],
        vec![Splice::insert(in_dash, "x")],
        vec![Splice::insert(CHOMP.len() + 1, "x")],
    ] {
        assert!(matches!(file.apply(&splices), Err(SpliceError::Range(_))), "{splices:?}");
    }
}

#[test]
fn a_heading_above_the_title_is_not_the_title() {
    let title = |card: &str| parse(card).title().unwrap().value.clone();
    assert_eq!(title(&format!("# Homework\n\n{CHOMP}")), title(CHOMP));
}
