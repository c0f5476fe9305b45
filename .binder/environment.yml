# Binder installs these beside its own JupyterLab, and then runs postBuild.
channels:
  - conda-forge
dependencies:
  - rust=1.96
  - rust-src=1.96
