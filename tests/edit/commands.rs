//! `bgb edit`, `merge`, `diff`, `fmt` and `new`, as a user runs them.

use std::fs;
use std::process::Command;

use insta_cmd::{SpawnExt, assert_cmd_snapshot};
use tempfile::TempDir;

use crate::common::read;
use crate::samples::CHOMP;

/// A folder that holds `card.md` and `design.md`.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("card.md", CHOMP);
        folder.write("design.md", &read("fixtures/designs/v0.26.0-from-chomp.md"));
        folder
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn bgb(&self, line: &str) -> Command {
        let mut command = crate::common::bgb();
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap());
        command
    }

    /// Asserts the exit status, and that the output, on either stream, holds `words`.
    #[track_caller]
    pub fn expect(&self, line: &str, status: i32, words: &str) {
        let output = self.bgb(line).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(status) && said.contains(words), "{line}: {said}");
    }
}

#[test]
fn edit_tells_what_changed() {
    let folder = Folder::new();
    assert_cmd_snapshot!(
        folder.bgb(
            "edit card.md --add take-away --add poetic --set 'time=2 min' --delete question.1"
        )
    );
}

#[test]
fn edit_with_diff_writes_nothing() {
    let folder = Folder::new();
    assert_cmd_snapshot!(folder.bgb("edit card.md --set 'step.3.title=Who loses?' --diff"));
    assert_eq!(folder.read("card.md"), CHOMP);
}

#[test]
fn edits_are_made_in_the_order_typed() {
    let folder = Folder::new();
    folder.expect("edit card.md --add take-away", 0, "+ Core mechanic: take away");
    folder.expect("edit card.md --remove 'Take Away'", 0, "- Core mechanic: take away");
    folder.expect(
        "edit card.md --remove abstract --add abstract --remove abstract --add abstract -o - ",
        0,
        "Theme: abstract",
    );
    folder.expect(
        "edit card.md --insert step.1=Wait. --move step.1=5 --delete step.5",
        0,
        "Nothing changed",
    );
    assert_eq!(folder.read("card.md"), CHOMP);
}

#[test]
fn one_refused_edit_stops_them_all() {
    let folder = Folder::new();
    folder.expect(
        "edit card.md --add take-away --delete step.9",
        2,
        "cannot edit card.md: there is no step 9",
    );
    folder.expect(
        "edit card.md --add take-away --add 'take awya'",
        2,
        "did you mean \"take away\"?",
    );
    folder.expect("edit card.md --remove zebra", 2, "bgb show --blocks");
    folder.expect("edit card.md --set title", 2, "has no `=`");
    folder.expect("edit card.md", 2, "--add");
    assert_eq!(folder.read("card.md"), CHOMP);
}

#[test]
fn a_locked_design_asks_for_force() {
    let folder = Folder::new();
    folder.write("locked.md", &read("fixtures/designs/v0.21.0-locked.md"));
    folder.expect("edit locked.md --remove negotiation", 2, "--force");
    folder.expect("edit locked.md --remove negotiation --force", 0, "- Kind of fun: negotiation");
}

#[test]
fn standard_input_goes_to_standard_output() {
    use insta_cmd::Spawn;
    let folder = Folder::new();
    let odd = CHOMP.replace('\n', "\r\n");
    for (line, expected) in
        [("edit - --set time=1", odd.replace("5 min", "1")), ("fmt -", format!("{CHOMP}\n"))]
    {
        let (_, output) = folder.bgb(line).pass_stdin(odd.clone()).spawn_with_info(None);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    }
    folder.expect("diff - -", 2, "only one");
}

#[test]
fn another_file_is_overwritten_only_with_force() {
    let folder = Folder::new();
    for line in [
        "edit card.md --add tense -o design.md",
        "merge card.md design.md -o design.md",
        "new -o design.md",
    ] {
        folder.expect(line, 2, "cannot write design.md: it exists already; --force overwrites it");
    }
    folder.expect("edit card.md --add tense -o design.md --force", 0, "+ tense");
    assert_eq!(folder.read("card.md"), CHOMP);
    folder.expect("edit card.md --add tense -o ./card.md", 0, "+ tense");
    assert_eq!(folder.read("card.md"), folder.read("design.md"));
}

#[test]
fn merge_tells_what_changed() {
    let folder = Folder::new();
    assert_cmd_snapshot!(folder.bgb("merge card.md design.md"));
    folder.expect("diff card.md design.md", 0, "No differences in meaning.");
    folder.expect("check --strict card.md", 0, "");
}

#[test]
fn merge_says_which_copy_of_the_design_it_took() {
    let folder = Folder::new();
    folder.write(
        "design.md",
        &folder.read("design.md").replace("Theme: everyday life", "Theme: absurd"),
    );
    folder.expect("merge card.md design.md", 0, "the saved state was merged");
    assert!(folder.read("card.md").contains("Theme: everyday life"));
}

#[test]
fn diff_as_json() {
    let folder = Folder::new();
    folder.write("other.md", &CHOMP.replace("5 min", "6 min"));
    assert_cmd_snapshot!(folder.bgb("diff card.md other.md --json"));
}

#[test]
fn fmt_checks_shows_and_writes() {
    let folder = Folder::new();
    folder.write("notes.md", "*  no game\n");
    folder.expect("fmt --check .", 1, "card.md\n1 file would be formatted, 1 already");
    folder.expect("fmt --diff card.md", 0, "No newline at end of file");
    assert_eq!(folder.read("card.md"), CHOMP);
    folder.expect("fmt notes.md card.md", 2, "notes.md: it is not a boardgameBuilder game file");
    assert_eq!(folder.read("card.md"), format!("{CHOMP}\n"));
    folder.expect("fmt --check .", 0, "0 files would be formatted, 2 already");
}

#[test]
fn a_blank_card_passes_the_wiki_once_it_has_a_title() {
    let folder = Folder::new();
    folder.expect("new -o new.md", 0, "Fill it in");
    folder.expect("fmt --check new.md", 0, "");
    folder.expect("check --wiki new.md", 1, "template");
    folder.expect("edit new.md --set 'title=Tag — run'", 0, "");
    folder.expect("check --wiki --strict new.md", 0, "");
}

#[test]
fn each_example_makes_a_card_that_passes_the_wiki() {
    let folder = Folder::new();
    for name in bgb::file::examples::names() {
        folder.expect(&format!("new {name} -o {name}.md"), 0, "bgb play");
        assert_eq!(
            Some(folder.read(&format!("{name}.md")).as_str()),
            bgb::file::examples::get(name)
        );
        folder.expect(&format!("check --wiki {name}.md"), 0, "");
    }
    folder.expect("new chmop", 2, "did you mean `chomp`?");
    folder.expect("new mine.md", 2, "bgb new -o mine.md");
}

#[test]
fn diff_tells_how_the_rules_differ() {
    let folder = Folder::new();
    folder.expect(
        "edit card.md --set size=4x7 --set poison=top-left -o other.md",
        0,
        "bar 5×6 → 4×7",
    );
    assert_cmd_snapshot!(folder.bgb("diff card.md other.md"));
}

#[test]
fn what_an_edit_breaks_is_told_at_once() {
    let folder = Folder::new();
    folder.expect("edit design.md --add 'mostly chance'", 0, "mostly skill → mostly chance");
    folder.expect(
        "merge card.md design.md",
        0,
        "warning[block-misfit]: \"mostly chance\" does not fit",
    );
    folder.expect(
        "edit card.md --insert 'step=Sing a song about newts.'",
        0,
        "playable → not playable",
    );
}

#[test]
fn a_card_that_the_app_refuses_is_merged_with_a_warning() {
    let folder = Folder::new();
    folder.write("card.md", &CHOMP.replace('\n', "\r\n"));
    folder.expect("merge card.md design.md --diff", 0, "\n+- Theme: everyday life\n");
    folder.expect("fmt card.md --diff", 0, "\n-- Theme: abstract\\r\n");
    folder.expect("merge card.md design.md", 0, "the app does not open this card");
}
