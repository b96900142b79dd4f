"""Internal: a curve's identity, derived where absent and verified where given."""
