"""Plans the next study from this one: its humans, its simulations, and their price."""
