//! Who wins and how, and computer opponents.
