// The browser client, as the build embeds it.
#pragma once

#include <span>
#include <string_view>

namespace naval::web {

struct File {
  std::string_view path;  // from the root, such as /main.js
  std::string_view media_type;
  std::string_view hash;  // of the content
  std::string_view content;
  std::string_view gzipped;
};

std::span<const File> files();

}  // namespace naval::web
