#include "naval/hall/passwords.hpp"

#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

std::string Passwords::acceptable(std::string_view typed) {
  std::string password = nfc(typed);
  if (!has_password_length(password)) throw Refusal(Reason::bad_password);
  return password;
}

std::string Passwords::hashed(const Session& session, std::string_view password) {
  std::string hash;
  hashers_.run(session.origin, nullptr, [&] { hash = hash_password(password); });
  return hash;
}

store::PlayerRecord Passwords::verified(const Session& session, std::string_view name,
                                        std::string_view password) {
  const std::string attempt = session.origin.address + ' ' + sha256_hex(fold(name));
  failures_.check(attempt);
  std::optional<store::PlayerRecord> record;
  hashers_.run(session.origin, &guesses_, [&] {
    // Checked again here, or a crowd of guesses could all be in the queue before the first has failed.
    failures_.check(attempt);
    record = services_.store.read([&](store::Database& database) {
      auto found = store::find_player(database, name);
      return found ? found : store::find_renamed(database, name);
    });
    if (record && record->is_account()) {
      if (password_matches(record->password_hash, nfc(password))) return;
    } else {
      hash_password(password);  // so that an unknown name takes as long as a wrong password
    }
    failures_.count(attempt);
    throw Refusal(Reason::bad_login);
  });
  guesses_.give_back(session.origin);
  if (fold(record->name) != fold(name)) throw Refusal(AboutName::renamed, record->name);
  return *record;
}

}  // namespace naval::hall
