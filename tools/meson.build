# Nothing in it but CLI11, which compiles twice as quickly unoptimised.
executable('naval-bench', 'naval_bench.cpp',
  dependencies: [bench, cli11],
  override_options: ['optimization=0'],
)
