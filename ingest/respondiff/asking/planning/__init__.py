"""What is due, read from the plan that dbt makes, and what it would cost."""
