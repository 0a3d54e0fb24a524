appearance:
  default: light
  switcher: false

# No data source is declared: respondiff exports schema `report` beside the compiled pages.
plugins:
  components:
    "@evidence-dev/core-components": {}
  datasources: {}
