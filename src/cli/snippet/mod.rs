//! Source lines shown with a part underlined.
