"""The search for seeds."""
