"""Miller's loop and the final exponentiation."""
