bot = declare_dependency(
  link_with: static_library('bot',
    files(
      'coach.cpp',
      'knowledge.cpp',
      'player.cpp',
      'sampler.cpp',
      'simple.cpp',
    ),
    dependencies: game,
    # In every kind of build: its loops need the vectoriser, and are thirty times slower unoptimised.
    override_options: ['optimization=3'],
  ),
  dependencies: game,
)
