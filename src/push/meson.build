push = declare_dependency(
  link_with: static_library('push',
    files(
      'backlog.cpp',
      'bytes.cpp',
      'encryption.cpp',
      'key.cpp',
      'message.cpp',
      'poster.cpp',
      'pusher.cpp',
      'services.cpp',
      'vapid.cpp',
    ),
    # Only libcurl's headers: poster.cpp loads it.
    dependencies: [catalogue, hall, crypto, sodium, dependency('dl'), dependency('nlohmann_json'),
                   dependency('libcurl', version: '>=7.87').partial_dependency(compile_args: true)],
  ),
  dependencies: [catalogue, hall],
)
