"""Programs that fiat-crypto produced: reading them, finding them and asking for new ones."""
