//! Finding the game files under the paths given.
