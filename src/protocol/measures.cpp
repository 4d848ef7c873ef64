#include "measures.hpp"

namespace naval::protocol {
namespace {

std::string what_was_done(const store::Act& act, Language language) {
  const std::string& kind = act.kind;
  // Rounded up, so that nobody who comes back then is too early.
  const std::string end =
      act.until ? minute_for_people(std::chrono::ceil<std::chrono::minutes>(*act.until)) : "";
  if (kind == "mute") {
    return act.until ? tr(language, "You are muted until {time}: you can play, but not chat.", end)
                     : tr(language, "You are muted: you can play, but not chat.");
  }
  if (kind == "ban") {
    return act.until ? tr(language, "You are banned from this server until {time}.", end)
                     : tr(language, "You are banned from this server.");
  }
  if (kind == "unmute") return tr(language, "You are no longer muted.");
  if (kind == "rename" && act.name.starts_with("guest-")) return tr(language, "Your nickname was changed.");
  if (kind == "rename")
    return tr(language, "Your name was changed to {name}. Sign in with that name.", act.name);
  if (kind == "reset-standing") return tr(language, "Your ratings and wins were reset.");
  if (kind == "remove-score") return tr(language, "Your score in match {match} was removed.", act.detail);
  if (kind == "cancel-tournament")
    return tr(language, "Your tournament {tournament} was cancelled.", act.detail);
  if (kind == "promote") return tr(language, "You are a moderator.");
  return tr(language, "You are no longer a moderator.");
}

std::string whom_to_write_to(const std::string& contact, Language language) {
  return contact.empty() ? "" : ' ' + tr(language, "Contact: {contact}", contact);
}

}  // namespace

std::string measure_text(const store::Act& act, Language language) {
  const std::string what = what_was_done(act, language);
  return act.reason.empty() ? what : what + ' ' + tr(language, "Reason: “{reason}”.", act.reason);
}

Record measure_record(const hall::Measured& measured, Language language) {
  const store::Act& act = *measured.act;
  return {"notice",
          {{"text", measure_text(act, language) + whom_to_write_to(measured.contact, language)},
           {"measure", act.kind},
           {"name", act.name},
           {"detail", unless_empty(act.detail)},
           {"reason", unless_empty(act.reason)},
           {"until", act.until},
           {"contact", unless_empty(measured.contact)},
           {"at", act.at}}};
}

void add_contact(Reply& refused, const std::string& contact, Language language) {
  const std::string_view code = refused.end.kind;
  if (contact.empty() ||
      (code != "bad-login" && code != "banned" && code != "muted" && code != "members-only"))
    return;
  const bool forgotten = code == "bad-login" && !refused.end.has("name");
  const std::string more =
      (forgotten ? ' ' + tr(language, "Forgot your password?") : "") + whom_to_write_to(contact, language);
  for (Field& field : refused.end.fields) {
    if (field.present() && (field.key == "text" || field.key == "plain"))
      get<std::string>(field.value) += more;
  }
  refused.end.add({{"contact", contact}});
}

std::string minute_for_people(Timestamp time) {
  return iso_time(time).substr(0, 16).replace(10, 1, " ") + " UTC";
}

}  // namespace naval::protocol
