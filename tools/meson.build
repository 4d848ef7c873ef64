navald = executable('navald', 'navald.cpp', dependencies: daemon, install: true)

# CLI11 would compile twice as quickly unoptimised, but the linker gives these files' copies of the standard
# templates to the whole program.
naval = executable('naval', 'naval.cpp', dependencies: [arena_command, terminal_client, cli11], install: true)
navalctl = executable('navalctl', 'navalctl.cpp', dependencies: [admin, cli11], install: true)
naval_bench = executable('naval-bench', 'naval_bench.cpp', dependencies: [bench, cli11], install: true)

# What the end-to-end tests drive.
programs = [navalctl, navald, naval, naval_bench]

subdir('packaging')
