"""Reading generated libraries, without running them."""
