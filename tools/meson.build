navald = executable('navald', 'navald.cpp', dependencies: daemon)

# Nothing in it but CLI11, which compiles twice as quickly unoptimised.
naval_bench = executable('naval-bench', 'naval_bench.cpp',
  dependencies: [bench, cli11],
  override_options: ['optimization=0'],
)

naval = executable('naval', 'naval.cpp',
  dependencies: [terminal_client, cli11],
  override_options: ['optimization=0'],
)

# What the end-to-end tests drive.
programs = [navald, naval, naval_bench]
