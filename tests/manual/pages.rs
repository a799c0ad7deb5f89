//! The commands of a page run in order, in a folder that holds a copy of `fixtures`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bgb;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to)
        } else {
            fs::write(to, fs::read(from).unwrap()).unwrap()
        }
    }
}

/// Whether the lines are as shown, where `...` stands for any number of them.
fn shows(shown: &[&str], lines: &[&str]) -> bool {
    match shown {
        [] => lines.is_empty(),
        [dots, rest @ ..] if dots.trim() == "..." => {
            (0..=lines.len()).any(|skip| shows(rest, &lines[skip..]))
        }
        [first, rest @ ..] => lines.first() == Some(first) && shows(rest, &lines[1..]),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

/// What went wrong with the commands of a page.
fn failures(page: &Path) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    copy(&Path::new(ROOT).join("fixtures"), &folder.path().join("fixtures"));
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let run = |example: &str| {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let words = shlex::split(command).unwrap();
        assert_eq!(words[0], "bgb", "{}: only bgb belongs in a console block", page.display());
        let output = bgb(&words[1..], folder.path());
        let [out, errors] = [&output.stdout, &output.stderr]
            .map(|it| String::from_utf8_lossy(it).replace('\\', "/"));
        let shown = shown.replace('\\', "/");
        let as_shown = match lines(&shown)[..] {
            [] => output.status.success(),
            ref shown => [format!("{out}{errors}"), format!("{errors}{out}")]
                .iter()
                .any(|it| shows(shown, &lines(it))),
        };
        (!as_shown).then(|| format!("{}: {command}\n{out}{errors}", page.display()))
    };
    blocks.flat_map(|block| block.split("\n$ ").skip(1)).filter_map(run).collect()
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let failures: Vec<_> = pages().iter().flat_map(|page| failures(page)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains(':')) {
            assert!(page.with_file_name("").join(target).exists(), "{}: {target}", page.display());
        }
    }
}
