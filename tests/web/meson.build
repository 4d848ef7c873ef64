unit_tests += {'websocket': {'sources': files('websocket_test.cpp'), 'uses': net}}

test('browser', find_program('run'),
  env: {'NAVALD': navald.full_path()},
  depends: [navald, navalctl],
  suite: 'web',
  is_parallel: false,
  timeout: 1500,
)
