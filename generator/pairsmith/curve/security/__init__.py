"""A curve's level of security."""
