//! Reads the sentences of a file into rules.
