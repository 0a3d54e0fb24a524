"""What a reply means. `ask`, `check` and the warehouse all read replies with this package."""
