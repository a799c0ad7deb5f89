//! Findings and fixes.
