//! Game files: bytes into typed structures with byte ranges, and range edits back into bytes.
