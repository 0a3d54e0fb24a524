"""Where a simulator's habits may come from: corpus shards, and coders' sheets."""
