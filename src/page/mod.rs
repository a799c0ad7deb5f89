//! A game as one HTML file.
