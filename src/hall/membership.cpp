#include "naval/hall/membership.hpp"

#include <fnmatch.h>

#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

bool passes_for(std::string_view name, const std::string& pattern) {
  const std::string wanted = look_of(fold_accents(pattern));
  return std::ranges::any_of(std::array{fold_accents(look_of(name)), look_of(fold_accents(name))},
                             [&](const std::string& look) {
                               return ::fnmatch(wanted.c_str(), look.c_str(), FNM_NOESCAPE) == 0;
                             }) ||
         ::fnmatch(look_of(pattern).c_str(), look_of(name).c_str(), FNM_NOESCAPE) == 0;
}

}  // namespace

void require_welcome(const Settings& settings, const Player& player) {
  if (!player.is_account && !settings.guests) throw Refusal(MembersOnly::guests);
}

void require_voice(const Services& services, store::Database& database, const Player& player) {
  require_welcome(services.settings, player);
  if (const auto mute = store::mute_on(database, player.id, services.clock.timestamp()))
    throw Refusal(Restrained{Restrained::muted, mute->reason, mute->until});
}

void require_not_banned(store::Database& database, const store::PlayerRecord& player, Timestamp now) {
  if (const auto ban = player.banned ? store::ban_on(database, player.id, now) : std::nullopt)
    throw Refusal(Restrained{Restrained::banned, ban->reason, ban->until});
}

void require_unreserved(const Settings& settings, const std::string& name) {
  auto parts = split(name, " _-.,:;!()[]<>*@#\"'");
  parts.emplace_back(name);
  for (const std::string& pattern : settings.reserved_names.get()) {
    if (std::ranges::any_of(parts, [&](std::string_view part) { return passes_for(part, pattern); }))
      throw Refusal(AboutName::reserved, name);
  }
}

void SignUpPolicy::admit(const Session& session) {
  const SignUp policy = services_.settings.sign_up;
  if (policy == SignUp::open) return;
  if (policy == SignUp::closed) throw Refusal(MembersOnly::closed);
  if (session.sign_up_code.empty()) throw Refusal(MembersOnly::code);
  const Lock lock(one_guess_at_a_time_);
  wrong_codes_.check(session.origin.queue());
  if (same_secret(fold(session.sign_up_code), fold(services_.settings.sign_up_code.get()))) return;
  wrong_codes_.count(session.origin.queue());
  throw Refusal(MembersOnly::wrong_code);
}

}  // namespace naval::hall
