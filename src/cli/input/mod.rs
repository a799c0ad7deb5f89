//! Reading a GAME: a path, standard input or a bundled example.
