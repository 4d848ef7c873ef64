#include "naval/client/profile.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>

#include "naval/base/files.hpp"
#include "naval/base/logfmt.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr std::size_t most_noted_matches = 1000;

std::string as_file_name(std::string_view text) {
  std::string name;
  for (const char byte : fold(text)) {
    const bool special = byte == '/' || byte == '%' || byte == '@' || static_cast<unsigned char>(byte) <= ' ';
    name += special ? fmt::format("%{:02X}", static_cast<unsigned char>(byte)) : std::string(1, byte);
  }
  return name;
}

void make_private_folder(const std::filesystem::path& folder) {
  if (folder.empty() || std::filesystem::exists(folder)) return;
  make_private_folder(folder.parent_path());
  if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) throw_errno("cannot make " + folder.string());
}

}  // namespace

Profile::Profile(const std::filesystem::path& data_folder, std::string_view server, std::string_view name)
    : file_(data_folder / "profiles" / (as_file_name(name) + '@' + as_file_name(server))) {
  token_ = load();
}

std::string Profile::load() {
  std::string token = token_;
  const std::string contents = read_file(file_).value_or("");
  if (!contents.empty()) tournaments_.clear();
  for (const auto line : split(contents, "\r\n")) {
    const Fields fields(line);
    if (fields.has("token")) token = fields.text("token");
    if (fields.has("rules")) rules_ = {std::string(fields.text("rules")), std::string(fields.text("custom"))};
    if (const auto tournament = fields.integer("tournament")) tournaments_.insert(TournamentId{*tournament});
    if (const auto match = fields.integer("match")) {
      matches_[MatchId{*match}] = {std::string(fields.text("commit")), std::string(fields.text("code")),
                                   fields.flag("ended"), fields.flag("slow")};
    }
  }
  return token;
}

bool Profile::adopt_stored_token() {
  const std::string before = std::exchange(token_, load());
  return token_ != before;
}

Profile::Noted Profile::noted(MatchId match) const {
  const auto found = matches_.find(match);
  return found == matches_.end() ? Noted{} : found->second;
}

void Profile::set_token(std::string_view token) {
  if (token == token_) return;
  token_ = token;
  load();
  save(token_);
}

void Profile::note(MatchId match, Noted noted) {
  const std::string token = load();
  matches_.erase(match);
  while (matches_.size() >= most_noted_matches) matches_.erase(matches_.begin());
  matches_[match] = std::move(noted);
  save(token);
}

void Profile::set_competing(TournamentId tournament, bool competing) {
  const std::string token = load();
  if (competing ? tournaments_.insert(tournament).second : tournaments_.erase(tournament) > 0) save(token);
}

void Profile::set_rules(Rules rules) {
  const std::string token = load();
  rules_ = std::move(rules);
  save(token);
}

void Profile::save(std::string_view token) const {
  if (file_.empty()) return;
  std::string contents;
  FieldWriter writer(contents);
  writer.add("token", token).end_line();
  if (!rules_.mode.empty())
    writer.add("rules", rules_.mode).add_unless_empty("custom", rules_.custom).end_line();
  for (const TournamentId tournament : tournaments_) writer.add("tournament", number(tournament)).end_line();
  for (const auto& [match, noted] : matches_) {
    writer.add("match", match).add("commit", noted.commit).add_unless_empty("code", noted.code);
    writer.flag("ended", noted.ending_seen).flag("slow", noted.slow).end_line();
  }
  make_private_folder(file_.parent_path());
  replace_file(file_, contents);
}

}  // namespace naval::client
