//! The file reader takes any bytes, gives them back, and points only into its own text.

#![no_main]

use bgb::file::GameFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = GameFile::parse(bytes) else { return };
    assert_eq!(file.to_bytes(), bytes);
    let sections = file.sections().iter().flat_map(|it| [it.range.clone(), it.body.clone()]);
    let steps = file.steps().iter().flat_map(|it| [it.range.clone(), it.body.range.clone()]);
    let rows = file.block_rows().iter().map(|row| row.range.clone());
    for range in sections.chain(steps).chain(rows).chain(file.state().map(|state| state.range())) {
        assert!(file.text().get(range.clone()).is_some(), "{range:?}");
        assert!(file.locate(range.start) <= file.locate(range.end));
    }
});
