//! The engine, judged by a plain model of Chomp and by its own error messages.

mod chomp;
mod parts;

use bgb::file::{GameFile, examples};
use bgb::game::{Game, Position, Rules};

fn example(name: &str) -> Rules {
    let file = GameFile::parse(examples::get(name).unwrap().as_bytes()).unwrap();
    bgb::rules::read(&file).rules().unwrap().clone()
}

fn after(rules: Rules, moves: &str) -> Position {
    let mut position = Game::new(rules).unwrap().start();
    moves.split_whitespace().for_each(|name| _ = position.play_named(name).unwrap());
    position
}

fn legal(position: &Position) -> Vec<String> {
    let mut names: Vec<_> =
        position.legal().map(|mv| position.game().name(mv).to_owned()).collect();
    names.sort();
    names
}
