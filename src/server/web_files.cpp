#include "web_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/protocol/showcase.hpp"
#include "naval/web/files.hpp"

namespace naval::server {
namespace {

// The first parts of the addresses that the page draws by itself: see src/web/state/routes.js.
constexpr auto page_addresses = std::to_array<std::string_view>(
    {"account", "friends", "match", "matches", "moderation", "player", "privacy", "programs", "rankings",
     "replay", "tournament", "tournaments", "watch"});

const web::File* embedded_file(std::string_view path) {
  const auto files = web::files();
  const auto found = std::ranges::find(files, path, &web::File::path);
  return found == files.end() ? nullptr : &*found;
}

net::HttpResponse file_response(const net::HttpRequest& request, const web::File& file, int status = 200) {
  const bool gzip = request.accepts_gzip() && !file.gzipped.empty();
  const std::string etag = fmt::format("\"{}{}\"", file.hash, gzip ? "-gzip" : "");
  // With no-cache a browser keeps the file, but asks each time whether it is still the one.
  net::HttpResponse response{status,
                             {{"ETag", etag},
                              {"Cache-Control", file.lasting ? "max-age=31536000, immutable" : "no-cache"},
                              {"Vary", "Accept-Encoding"}}};
  if (status == 200 && request.has_cached(etag)) return {304, std::move(response.headers)};
  response.headers.emplace_back("Content-Type", file.media_type);
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = gzip ? file.gzipped : file.content;
  return response;
}

// Of a file that names the server's root once, right after `mark`.
net::HttpResponse rooted_response(const net::HttpRequest& request, const web::File& file,
                                  std::string_view mark, std::string_view base_path, int status = 200) {
  if (base_path.empty()) return file_response(request, file, status);
  const std::string hash = fmt::format("{}{}", file.hash, base_path);
  std::string content(file.content);
  content.insert(content.find(mark) + mark.size(), base_path);
  return file_response(request, {.media_type = file.media_type, .hash = hash, .content = content}, status);
}

net::HttpResponse page_response(const net::HttpRequest& request, std::string_view base_path, int status) {
  const std::string path = fmt::format("/index.{}.html", code_of(protocol::preferred_language(request)));
  auto response = rooted_response(request, *embedded_file(path), "<base href=\"", base_path, status);
  response.headers.emplace_back("Vary", "Accept-Language");
  return response;
}

}  // namespace

bool is_client_file(const net::HttpRequest& request) {
  return embedded_file(request.path) != nullptr;
}

net::HttpResponse client_response(const net::HttpRequest& request, std::string_view base_path) {
  if (const web::File* file = embedded_file(request.path)) {
    return protocol::is_for_api(request) ? rooted_response(request, *file, R"("url": ")", base_path)
                                         : file_response(request, *file);
  }
  const auto parts = split(request.path, "/");
  if (parts.empty() || request.path == "/index.html" || std::ranges::count(page_addresses, parts.front()) > 0)
    return page_response(request, base_path, 200);
  // A person who mistyped gets the page, which says so in their language and leads on.
  if (lower(request.header("accept")).find("text/html") != std::string::npos)
    return page_response(request, base_path, 404);
  return net::HttpResponse::saying(404, "There is nothing at this address.");
}

}  // namespace naval::server
