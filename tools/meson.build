navald = executable('navald', 'navald.cpp', dependencies: daemon, install: true)

# Nothing in it but CLI11, which compiles twice as quickly unoptimised.
naval_bench = executable('naval-bench', 'naval_bench.cpp',
  dependencies: [bench, cli11],
  override_options: ['optimization=0'],
  install: true,
)

naval = executable('naval', 'naval.cpp',
  dependencies: [terminal_client, cli11],
  override_options: ['optimization=0'],
  install: true,
)

navalctl = executable('navalctl', 'navalctl.cpp',
  dependencies: [admin, cli11],
  override_options: ['optimization=0'],
  install: true,
)

# What the end-to-end tests drive.
programs = [navalctl, navald, naval, naval_bench]

subdir('packaging')
