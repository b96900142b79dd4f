"""Internal: schedules, chains and decompositions, each with its check."""
