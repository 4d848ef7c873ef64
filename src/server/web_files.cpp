#include "web_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "naval/base/text.hpp"
#include "naval/web/files.hpp"

namespace naval::server {
namespace {

// The first parts of the addresses that the page draws by itself: see src/web/state/routes.js.
constexpr auto page_addresses =
    std::to_array<std::string_view>({"account", "friends", "match", "matches", "player", "programs",
                                     "rankings", "replay", "tournament", "tournaments", "watch"});

const web::File* embedded_file(std::string_view path) {
  const auto files = web::files();
  const auto found = std::ranges::find(files, path, &web::File::path);
  return found == files.end() ? nullptr : &*found;
}

// The header is like "pt-BR, pt;q=0.9, en;q=0.8".
const web::File& page_for(std::string_view accept_language) {
  const web::File* best = embedded_file("/index.en.html");
  double best_weight = 0;
  for (std::string_view wish : split(accept_language, ",")) {
    const std::string tag = lower(take_word(wish, "; \t"));
    double weight = 1;
    take_word(wish, "=");
    std::from_chars(wish.data(), wish.data() + wish.size(), weight);
    const web::File* page = embedded_file(fmt::format("/index.{}.html", tag));
    if (page == nullptr) page = embedded_file(fmt::format("/index.{}.html", tag.substr(0, tag.find('-'))));
    if (page == nullptr || weight <= best_weight) continue;
    best = page;
    best_weight = weight;
  }
  return *best;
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

net::HttpResponse page_response(const net::HttpRequest& request, std::string_view base_path, int status) {
  constexpr std::string_view base_tag = "<base href=\"";
  web::File page = page_for(request.header("accept-language"));
  const std::string hash = fmt::format("{}{}", page.hash, base_path);
  std::string content(page.content);
  if (!base_path.empty()) {
    content.insert(content.find(base_tag) + base_tag.size(), base_path);
    page = {.media_type = page.media_type, .hash = hash, .content = content};
  }
  auto response = file_response(request, page, status);
  response.headers.emplace_back("Vary", "Accept-Language");
  return response;
}

}  // namespace

net::HttpResponse client_response(const net::HttpRequest& request, std::string_view base_path) {
  if (const web::File* file = embedded_file(request.path)) return file_response(request, *file);
  const auto parts = split(request.path, "/");
  if (parts.empty() || request.path == "/index.html" || std::ranges::count(page_addresses, parts.front()) > 0)
    return page_response(request, base_path, 200);
  // A person who mistyped gets the page, which says so in their language and leads on.
  if (lower(request.header("accept")).find("text/html") != std::string::npos)
    return page_response(request, base_path, 404);
  return net::HttpResponse::saying(404, "There is nothing at this address.");
}

}  // namespace naval::server
