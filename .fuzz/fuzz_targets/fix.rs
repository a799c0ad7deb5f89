//! Whatever the app would refuse or lose is an error, and fixing is safe and settles.

#![no_main]

#[path = "../../tests/check/properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| properties::assert_all(bytes));
