// RFC 8291: a message that only the browser can read.
#pragma once

#include "key.hpp"

namespace naval::push {

// A browser's keys.
struct Recipient {
  // As a subscription gives them, in base 64. Throws CryptoError if they are no such keys.
  Recipient(std::string_view p256dh, std::string_view auth);

  Key key;
  std::string secret;
};

// The body of a post. `text` must fit one record, of 4 KB.
std::string encrypt(std::string_view text, const Recipient& recipient);
// The same, with what must be new each time given.
std::string encrypt(std::string_view text, const Recipient& recipient, const Key& sender,
                    const std::string& salt);

}  // namespace naval::push
