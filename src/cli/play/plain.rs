//! The game line by line, for pipes, screen readers and simple terminals.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::computer::{Answer, Computer, Question};
use super::session::Session;
use super::words::wrapped;
use crate::cli::output::{BOLD, DIM, safe};
use crate::game::Player;

const WIDTH: usize = 79;
/// Longer than any move. The rest of such a line is passed over.
const LONGEST_LINE: u64 = 4096;
const COMMANDS: &str = "hint, undo, redo, moves, rules, new, help or quit";

struct Dialogue<'a, W> {
    session: Session,
    computer: Computer,
    out: &'a mut W,
}

/// What happens after a line of input.
enum Next {
    Draw,
    Ask,
    Quit,
}

/// Plays until the game or its match is over, or the input is.
pub fn run(session: Session, mut input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut dialogue = Dialogue { computer: Computer::new(&session), session, out };
    dialogue.rules()?;
    dialogue.help()?;
    let mut next = Next::Draw;
    loop {
        if let Next::Draw = next {
            dialogue.board()?;
        }
        next = match Question::pending(&dialogue.session) {
            Some(question) => dialogue.think(question)?,
            None => dialogue.ask(&mut input)?,
        };
        if let Next::Quit = next {
            return dialogue.out.flush();
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}

impl<W: Write> Dialogue<'_, W> {
    fn paragraph(&mut self, bullet: &str, text: &str) -> io::Result<()> {
        wrapped(bullet, text, WIDTH).iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }

    fn say(&mut self, text: &str) -> io::Result<Next> {
        writeln!(self.out, "{}", safe(text)).map(|()| Next::Ask)
    }

    fn section(&mut self, heading: &str, items: &[String]) -> io::Result<()> {
        if !items.is_empty() {
            writeln!(self.out, "\n{BOLD}{heading}{BOLD:#}")?;
        }
        items.iter().try_for_each(|item| self.paragraph("- ", item))
    }

    fn rules(&mut self) -> io::Result<()> {
        writeln!(self.out, "{BOLD}{}{BOLD:#}\n", safe(&self.session.sheet.title))?;
        for (bullet, text) in self.session.rule_paragraphs() {
            self.paragraph(&bullet, &text)?;
        }
        writeln!(self.out)
    }

    fn help(&mut self) -> io::Result<()> {
        let position = self.session.position();
        let pairs = position.bitstring().map_or("", |_| ", or i,j for the bitstring's move");
        self.paragraph("", &format!("To move, {}{pairs}.", position.game().how_to_move()))?;
        writeln!(self.out, "You can also type {COMMANDS}.")
    }

    fn board(&mut self) -> io::Result<()> {
        let session = &self.session;
        writeln!(self.out)?;
        if let Some((game, games)) = session.round().filter(|_| session.moves().is_empty()) {
            writeln!(self.out, "{BOLD}Game {game} of {games}{BOLD:#}")?;
        }
        let mut scene = session.scene();
        scene.bitstring = true;
        write!(self.out, "{}", scene.text())?;
        let tally = |side| {
            let player = session.side(side);
            Some(format!("{}: {}", session.title(player), session.tally(player)?))
        };
        if let (Some(one), Some(other)) = (tally(Player::First), tally(Player::Second)) {
            writeln!(self.out, "{DIM}{} · {}{DIM:#}", safe(&one), safe(&other))?;
        }
        writeln!(self.out)
    }

    fn announce(&mut self) -> io::Result<Next> {
        self.say(&self.session.last_move().unwrap_or_default()).map(|_| Next::Draw)
    }

    fn think(&mut self, question: Question) -> io::Result<Next> {
        if let Question::Review(..) = question {
            writeln!(self.out, "{BOLD}{}{BOLD:#}", safe(&self.session.standing()))?;
        }
        self.out.flush()?;
        match self.computer.answer(question) {
            Some(Answer::Reply(choice)) => {
                self.session.play(choice.mv);
                self.announce()?;
                self.session.caveat(&choice).map(|caveat| self.say(caveat)).transpose()?;
                Ok(Next::Draw)
            }
            Some(Answer::Hint(choice)) => self.say(&self.session.advice(&choice)),
            Some(Answer::Review(review)) => {
                self.section("Review", &self.session.findings(&review))?;
                writeln!(
                    self.out,
                    "\nTo replay it: --moves \"{}\"",
                    safe(&self.session.move_list())
                )?;
                if self.session.has_next_game() {
                    self.session.new_game();
                    return Ok(Next::Draw);
                }
                self.section("After playing, talk about", &self.session.sheet.questions.clone())?;
                Ok(Next::Quit)
            }
            None => Ok(Next::Quit),
        }
    }

    fn ask(&mut self, input: &mut impl BufRead) -> io::Result<Next> {
        let mover = self.session.position().to_move().unwrap_or(Player::First);
        write!(self.out, "{BOLD}{}>{BOLD:#} ", safe(&self.session.title(mover)))?;
        self.out.flush()?;
        let Some(line) = read_line(input)? else {
            writeln!(self.out)?;
            return self.quit();
        };
        // A terminal has shown what was typed. A transcript needs it too.
        if !io::stdin().is_terminal() {
            self.say(&line)?;
        }
        // A move comes first, since a poset may have an element that is called "new".
        let parsed = self.session.position().game().parse(&line);
        let illegal =
            match parsed.and_then(|mv| self.session.position().clone().play(mv).map(|()| mv)) {
                Ok(mv) => {
                    self.session.play(mv);
                    return self.announce();
                }
                Err(illegal) => illegal,
            };
        match line.to_lowercase().as_str() {
            "" => Ok(Next::Ask),
            "hint" | "h" => self.think(Question::Hint(self.session.position().clone())),
            "undo" | "u" if self.session.undo() => self.say("Taken back.").map(|_| Next::Draw),
            "undo" | "u" => self.say("There is nothing to undo."),
            "redo" | "r" if self.session.redo() => self.announce(),
            "redo" | "r" => self.say("There is nothing to redo."),
            "moves" => self.say(&format!("The moves so far: \"{}\"", self.session.move_list())),
            "rules" => self.rules().map(|()| Next::Ask),
            "help" | "?" => self.help().map(|()| Next::Ask),
            "new" => {
                self.session.new_game();
                Ok(Next::Draw)
            }
            "quit" | "q" | "exit" => self.quit(),
            _ => self.say(&format!("{illegal}. Try again.")),
        }
    }

    fn quit(&mut self) -> io::Result<Next> {
        if !self.session.moves().is_empty() {
            self.say(&format!("To go on from here: --moves \"{}\"", self.session.move_list()))?;
        }
        Ok(Next::Quit)
    }
}
