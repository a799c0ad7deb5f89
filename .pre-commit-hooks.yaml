# pre-commit passes every changed Markdown file, so those that are no game file are let through.
- id: bgb-check
  name: bgb check
  description: Check that boardgameBuilder game files open, and that their blocks fit their rules.
  entry: bgb check --ignore not-a-game
  language: rust
  types: [markdown]
  require_serial: true
