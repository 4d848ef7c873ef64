// The browser client, as the build embeds it.
#pragma once

#include <span>
#include <string_view>

namespace naval::web {

struct File {
  std::string_view path;  // from the root, such as /icon.svg
  std::string_view media_type;
  std::string_view hash;  // of the content
  bool lasting;           // its path has a hash in it, and so never means other content
  std::string_view content;
  std::string_view gzipped;
};

std::span<const File> files();

// Of the one script inside the page, as a Content-Security-Policy names it.
std::string_view inline_script_hash();

}  // namespace naval::web
