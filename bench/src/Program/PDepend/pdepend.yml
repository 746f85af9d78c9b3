# The default cache is on disk, where it would spare later runs the parsing.
pdepend:
  cache:
    driver: memory
