"""One module for each family of metrics. docs/methods.md defines them."""
