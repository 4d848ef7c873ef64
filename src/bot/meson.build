bot = declare_dependency(
  link_with: static_library('bot',
    files(
      'aim.cpp',
      'coach.cpp',
      'counting.cpp',
      'endgame.cpp',
      'hard.cpp',
      'knowledge.cpp',
      'melee_odds.cpp',
      'player.cpp',
      'sampler.cpp',
      'simple.cpp',
      'weights.cpp',
    ),
    dependencies: game,
    # In every kind of build: its loops need the vectoriser, and are thirty times slower unoptimised.
    override_options: ['optimization=3'],
  ),
  dependencies: game,
)
