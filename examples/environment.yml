# What ./x creates for guests in JavaScript and Python, when the PATH has no Node or no Python.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=22
  - python=3.12
  - pip
