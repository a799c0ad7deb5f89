//! The document: `page.html`, filled in. A card's words only ever enter it through [`escape`].

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::data::Data;
use super::sheet::{Instruction, Sheet};
use crate::game::{Action, Marks, Rules};
use crate::solve::Level;

/// What every page names as its generator.
pub(crate) const GENERATOR: &str = "bgb export";

/// The script's modules, each after those that it imports.
const MODULES: [&str; 15] = [
    include_str!("script/table.js"),
    include_str!("script/engine.js"),
    include_str!("script/book.js"),
    include_str!("script/solver.js"),
    include_str!("script/sampler.js"),
    include_str!("script/instinct.js"),
    include_str!("script/opponent.js"),
    include_str!("script/session.js"),
    include_str!("script/dom.js"),
    include_str!("script/geometry.js"),
    include_str!("script/drawing.js"),
    include_str!("script/board.js"),
    include_str!("script/words.js"),
    include_str!("script/panels.js"),
    include_str!("script/main.js"),
];

const ANALYSIS: &str = r#"<label class="row switch"><input id="analysis" type="checkbox" role="switch">Analysis</label><dl id="findings" hidden></dl>"#;
const REVIEW: &str = r#"<h2>Review</h2><ul id="review" class="prose" aria-live="polite"></ul>"#;

pub(super) fn document(sheet: &Sheet, rules: &Rules, data: &Data) -> String {
    let script = script();
    let sheets = [include_str!("page.css"), include_str!("board.css")];
    let style = sheets.into_iter().flat_map(code_lines).collect::<Vec<_>>().join("\n");
    let bites = rules.poison().is_some();
    let questions = sheet.questions.iter().map(|question| tag("li", question)).collect::<String>();
    let made_by = sheet.made_by.as_ref().map(|name| format!("Made by: {name}. "));
    format!(
        include_str!("page.html"),
        script_hash = hash(&script),
        style_hash = hash(&style),
        script = script,
        style = style,
        generator = GENERATOR,
        title = escape(&sheet.title),
        letters = letters(rules),
        review = if bites { REVIEW } else { "" },
        questions = match questions.as_str() {
            "" => String::new(),
            items => format!(r#"<h2>After playing, talk about</h2><ul class="prose">{items}</ul>"#),
        },
        opponents = opponents(bites),
        sizes = sizes(data),
        analysis = if bites { ANALYSIS } else { "" },
        rules = steps(sheet),
        credit = escape(&(made_by.unwrap_or_default() + "This page was written by bgb.")),
        // No `</script>` or `<!--` can be left in it.
        data = serde_json::to_string(data).unwrap_or_default().replace('<', "\\u003c"),
    )
}

/// The modules in one scope. An import must stand on one line, and a comment on lines of its own.
fn script() -> String {
    let lines =
        MODULES.into_iter().flat_map(code_lines).filter(|line| !line.starts_with("import "));
    let lines: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    format!("\"use strict\";\n{{\n{}\n}}", lines.join("\n"))
}

/// The lines of a script or a style sheet, without indentation and comments.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    source.lines().map(str::trim).filter(move |line| {
        let opens = line.starts_with("/*");
        if in_comment || (opens && line.find("*/").is_none_or(|end| end + 2 == line.len())) {
            in_comment = !line.ends_with("*/");
            return false;
        }
        !line.is_empty() && !line.starts_with("//")
    })
}

/// The content security policy's name for this script or style, and no other.
fn hash(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            // They would reorder the words around them, or steer a terminal that prints the page.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => escaped.push('\u{fffd}'),
            _ if c.is_control() => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escape(text))
}

fn steps(sheet: &Sheet) -> String {
    let paragraph = |class, text: &String| format!(r#"<p class="{class}">{}</p>"#, escape(text));
    let step = |Instruction { title, text }: &Instruction| {
        let title = title.as_ref().map(|title| tag("strong", title) + " ");
        format!("<li>{}{}</li>", title.unwrap_or_default(), escape(text))
    };
    format!(
        r#"{}<ol class="prose">{}</ol>{}"#,
        sheet.introduction.iter().map(|text| paragraph("intro", text)).collect::<String>(),
        sheet.steps.iter().map(step).collect::<String>(),
        sheet.remarks.iter().map(|text| paragraph("aside", text)).collect::<String>(),
    )
}

fn opponents(levels: bool) -> String {
    if !levels {
        return r#"<option value="perfect">Computer</option>"#.to_owned();
    }
    let option = |level: Level| {
        let selected = if level == Level::Medium { " selected" } else { "" };
        let name = level.to_string();
        format!(
            r#"<option value="{name}"{selected}>{}{}</option>"#,
            name[..1].to_uppercase(),
            &name[1..]
        )
    };
    format!(r#"<optgroup label="Computer">{}</optgroup>"#, Level::ALL.map(option).concat())
}

fn sizes(data: &Data) -> String {
    if data.boards.len() < 2 {
        return String::new();
    }
    let mut sizes: Vec<_> =
        data.boards.iter().zip(0..).filter_map(|(board, i)| Some((board.size?, i))).collect();
    sizes.sort_by(|a, b| b.cmp(a));
    let options: String =
        sizes.iter().map(|(size, i)| format!(r#"<option value="{i}">{size}</option>"#)).collect();
    format!(r#"<div><label for="size">Size</label><select id="size">{options}</select></div>"#)
}

/// The choice of a letter to write, where there is one.
fn letters(rules: &Rules) -> String {
    let Action::Mark(Marks::Letters(letters)) = &rules.action else { return String::new() };
    let choice = |(i, letter): (usize, &char)| {
        let checked = if i == 0 { " checked" } else { "" };
        format!(
            r#"<label class="control"><input type="radio" name="letter" value="{letter}"{checked}>{letter}</label>"#
        )
    };
    let choices: String = letters.iter().enumerate().map(choice).collect();
    format!(
        r#"<fieldset id="letters" class="row" aria-label="Letter to write">Write {choices}</fieldset>"#
    )
}
