//! Games as values: rules, positions, legal moves and results.
