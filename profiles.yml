respondiff:
  target: workspace
  outputs:
    # A bare `dbt build`: the plugin checks and loads the studies in $RESPONDIFF_DIR first.
    workspace:
      <<: &duckdb
        type: duckdb
        threads: 2
        config_options:
          autoinstall_known_extensions: false
          preserve_insertion_order: false
          # Past this DuckDB spills to disk. Left alone, it would fill most of the machine.
          memory_limit: "{{ env_var('RESPONDIFF_MEMORY', '4GB') }}"
      # The plugin puts this in $RESPONDIFF_DIR.
      path: warehouse.duckdb
      plugins:
        - module: respondiff.warehouse.plugin
    # The CLI loads a private copy and runs dbt beside it. With no workspace path in the profile,
    # one parse of the project serves every workspace.
    cli:
      <<: *duckdb
      path: warehouse.duckdb
