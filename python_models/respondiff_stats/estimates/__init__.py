"""What the humans, helped by profiles and simulations, say about the population."""
