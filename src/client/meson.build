# What the client knows and says: no socket and no terminal.
client = declare_dependency(
  link_with: static_library('client',
    files(
      'exchange.cpp',
      'fair_play.cpp',
      'listing.cpp',
      'match.cpp',
      'message.cpp',
      'modes.cpp',
      'options.cpp',
      'profile.cpp',
      'session.cpp',
      'session_account.cpp',
      'session_games.cpp',
      'session_match.cpp',
      'typed_words.cpp',
      'words.cpp',
    ),
    dependencies: [catalogue, game],
  ),
  dependencies: [catalogue, game],
)

ncurses = dependency('ncursesw')
openssl = dependency('openssl')

full_screen = static_library('full_screen',
  files(
    'screen/app.cpp',
    'screen/app_frame.cpp',
    'screen/battle.cpp',
    'screen/canvas.cpp',
    'screen/chat.cpp',
    'screen/forms.cpp',
    'screen/help.cpp',
    'screen/home.cpp',
    'screen/lists.cpp',
    'screen/lobby.cpp',
    'screen/panels.cpp',
    'screen/replay.cpp',
    'screen/result.cpp',
    'screen/screen.cpp',
    'screen/table.cpp',
    'screen/terminal.cpp',
  ),
  dependencies: [client, ncurses],
)

# The program: its connection, and line mode.
terminal_client = declare_dependency(
  link_with: static_library('terminal_client',
    files(
      'bridge/bridge.cpp',
      'bridge/line_link.cpp',
      'bridge/program.cpp',
      'bridge/relay.cpp',
      'link/connection.cpp',
      'link/endpoint.cpp',
      'link/link.cpp',
      'link/signals.cpp',
      'plain/commands.cpp',
      'plain/console.cpp',
      'plain/drawing.cpp',
      'plain/orders.cpp',
      'plain/shell.cpp',
      'run.cpp',
    ),
    link_with: full_screen,
    dependencies: [client, net, openssl, server],
  ),
  dependencies: client,
)
