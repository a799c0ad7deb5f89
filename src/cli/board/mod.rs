//! Boards drawn as text.
