"""Whether corrected estimates, rankings and plans hold, in repeated synthetic studies."""
