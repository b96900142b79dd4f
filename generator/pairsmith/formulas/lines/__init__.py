"""The steps of Miller's loop, and the products by their lines."""
