navald = executable('navald', 'navald.cpp', dependencies: daemon, install: true)

# Nothing in it but CLI11, which compiles twice as quickly unoptimised.
naval_bench = executable('naval-bench', 'naval_bench.cpp',
  dependencies: [bench, cli11],
  override_options: ['optimization=0'],
  install: true,
)

# Optimised, since the linker takes this file's copies of the standard templates, and the arena must be quick.
naval = executable('naval', 'naval.cpp',
  dependencies: [arena_command, terminal_client, cli11],
  install: true,
)

# This one is optimised, since the linker gives its copies of std::string's functions to the exports too.
navalctl = executable('navalctl', 'navalctl.cpp',
  dependencies: [admin, cli11],
  install: true,
)

# What the end-to-end tests drive.
programs = [navalctl, navald, naval, naval_bench]

subdir('packaging')
