//! The bundled example cards.

const EXAMPLES: &[(&str, &str)] = &[];

/// The text of the example with this name.
pub fn get(name: &str) -> Option<&'static str> {
    EXAMPLES.iter().find(|example| example.0 == name).map(|example| example.1)
}

/// The name of every example.
pub fn names() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().map(|example| example.0)
}
