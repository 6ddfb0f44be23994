# What ./x adds to the toolchain for builds that must run on other machines.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sysroot_linux-64=2.28 # the glibc that Linux builds are linked against
  # conda-forge has no standard library for MinGW, so the Windows build compiles it from source.
  - rust=1.96
  - rust-src=1.96
