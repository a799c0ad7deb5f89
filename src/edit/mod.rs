//! Edits that change no other byte.
