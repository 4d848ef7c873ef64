// Replies as small pages, with no script, for a frame on another site.
#pragma once

#include <map>

#include "arguments.hpp"
#include "naval/net/http.hpp"
#include "record.hpp"

namespace naval::protocol {

struct EmbedAsked {
  void take_options(Arguments arguments);
  std::string option(const std::string& key) const { return options.contains(key) ? options.at(key) : ""; }

  std::string site;
  std::string base_path;
  Language language = Language::en;
  std::string subject;                         // the mode or tournament
  std::map<std::string, std::string> options;  // those that went to the request
  // The page's own.
  std::string theme;
  std::optional<Seconds> refresh;
  std::optional<std::int64_t> limit;
};

struct Embed {
  std::string title;
  std::string subtitle;
  std::string html;
  std::string page;  // where the browser client shows the same, from its root
};

using EmbedMaker = Embed(const Reply& reply, const EmbedAsked& asked);
EmbedMaker embed_rankings;
EmbedMaker embed_high_scores;
EmbedMaker embed_tournament;
EmbedMaker embed_refusal;

// The keys that are the page's, and not its request's.
std::vector<std::string_view> embed_options(EmbedMaker& maker);

net::HttpResponse embed_response(int status, const Embed& embed, const EmbedAsked& asked);

}  // namespace naval::protocol
