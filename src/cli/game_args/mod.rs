//! The arguments that choose a game to play or solve.
