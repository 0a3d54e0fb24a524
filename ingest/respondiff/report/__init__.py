"""The Evidence site: pages compiled once per machine, and one workspace's aggregates."""
