pytest = find_program('pytest-3', 'pytest', required: false)
if not pytest.found()
  warning('pytest is missing, so the end-to-end tests are left out; tools/test installs it')
  subdir_done()
endif

# These need no program but the server and navalctl, and are the ones that CI repeats under ThreadSanitizer.
concurrent_tests = [
  'test_accounts.py',
  'test_api.py',
  'test_chat.py',
  'test_classic_door.py',
  'test_classic_request.py',
  'test_clocks.py',
  'test_durability.py',
  'test_friends.py',
  'test_house_rules.py',
  'test_ladder.py',
  'test_limits.py',
  'test_many_connections.py',
  'test_matches.py',
  'test_moderation.py',
  'test_offers.py',
  'test_races.py',
  'test_slow_matches.py',
  'test_stored_rooms.py',
  'test_tournament_recovery.py',
  'test_tournaments.py',
  'test_watching.py',
]

pytest_options = ['-q', '--tb=short', '-p', 'no:cacheprovider']
if run_command(pytest, '--help', check: false).stdout().contains('--numprocesses')
  pytest_options += '--numprocesses=3'
endif
pytest_environment = {'NAVAL_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'}

all_but_concurrent = [meson.current_source_dir()]
foreach name : concurrent_tests
  all_but_concurrent += '--ignore=' + meson.current_source_dir() / name
endforeach

test('concurrent', pytest,
  args: [pytest_options, files(concurrent_tests)],
  env: pytest_environment,
  depends: [rigged_navald, navald, navalctl],
  suite: 'concurrent',
  is_parallel: false,
  timeout: 1200,
)
test('end-to-end', pytest,
  args: [pytest_options, all_but_concurrent],
  env: pytest_environment,
  depends: [rigged_navald, programs],
  suite: 'e2e',
  is_parallel: false,
  timeout: 1200,
)
