"""Internal: the files of a library, built in memory and written at once."""
