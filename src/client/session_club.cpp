// Who may play, reports and measures, and what the server keeps about the player.
#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <system_error>

#include "naval/base/files.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/session.hpp"

namespace naval::client {
namespace {

using Json = nlohmann::ordered_json;

void add_page(Json& data, const Reply& page) {
  for (const auto section : split(page.end.fields.text("sections"), ","))
    data.emplace(std::string(section), Json::array());
  const auto numbers = split(page.end.fields.text("numbers"), ",");
  for (const Message& row : page.rows) {
    Json& fields = data[row.name].emplace_back(Json::object());
    for (const auto& [key, text] : row.fields.all()) {
      if (key == "program" && text == "yes") continue;  // the mark that any row with such a name gets
      const Json number = std::ranges::count(numbers, key) > 0 ? Json::parse(text, nullptr, false) : Json();
      fields[key] = number.is_number() ? number : Json(text);
    }
  }
}

using OnData = std::function<void(const Reply& last, const Json& data)>;

void fetch_own_data(Session& session, std::int64_t from, const std::shared_ptr<Json>& data,
                    const OnData& then) {
  session.ask(fmt::format("mydata from={}", from), [=, &session](const Reply& page) {
    add_page(*data, page);
    const auto next = page.end.fields.integer("next");
    next > from ? fetch_own_data(session, *next, data, then) : then(page, *data);
  });
}

// No shell has seen it.
std::filesystem::path with_home(std::string_view typed) {
  const char* home = std::getenv("HOME");
  return home != nullptr && typed.starts_with("~/") ? home + std::string(typed.substr(1))
                                                    : std::string(typed);
}

}  // namespace

void Session::refresh_site(const OnReply& on_reply) {
  ask("site", [this, on_reply](const Reply& reply) {
    if (reply.ok()) site_ = reply.end;
    if (on_reply) on_reply(reply);
  });
}

// A code is one word, however it was written down.
void Session::give_code(std::string_view code) {
  ask("set code=" + join(split(code), "", std::identity()));
}

void Session::on_measure(const Message& notice) {
  const std::string text = with_local_time(notice, "text");
  if (notice.text("measure") == "ban") {
    ban_ = text;
    return;
  }
  if (ready() && notice.fields.has("name")) name_ = excerpt(notice.text("name"));
  listener_->on_measure(text);
}

void Session::report(std::string_view who, std::string_view reason, const OnOutcome& on_outcome) {
  const std::string name = match_ ? match_->name_behind(who) : std::string(who);
  if (split(name).size() != 1) return on_outcome(false, tr(language_, "A name is one word."));
  ask(fmt::format("report {} {}", name, reason), [this, on_outcome](const Reply& reply) {
    if (!reply.ok()) return on_outcome(false, why_refused(language_, reply));
    on_outcome(true, tr(language_, "The moderators have your report on {name}.", reply.end.text("name")));
  });
}

void Session::save_own_data(std::string_view file, const OnOutcome& on_outcome) {
  const auto save = [this, on_outcome, path = with_home(file.empty() ? usual_data_file() : file)](
                        const Reply& last, const Json& data) {
    if (!last.ok()) return on_outcome(false, why_refused(language_, last));
    try {
      const std::string shown = printable(std::filesystem::absolute(path).string());
      if (std::filesystem::exists(path))
        return on_outcome(false, tr(language_, "{file} is there already. Choose another name.", shown));
      replace_file(path, data.dump(1, ' ', false, Json::error_handler_t::replace) + '\n');
      on_outcome(true, tr(language_, "Your data is in {file}", shown));
    } catch (const std::system_error& error) {
      on_outcome(false, tr(language_, "Your data was not saved: {cause}", printable(error.what())));
    }
  };
  fetch_own_data(*this, 0, std::make_shared<Json>(Json::object()), save);
}

}  // namespace naval::client
