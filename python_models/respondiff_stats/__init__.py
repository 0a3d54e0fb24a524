"""The statistics behind the dbt Python models: pure functions of arrays."""
