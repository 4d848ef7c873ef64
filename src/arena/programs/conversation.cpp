#include "conversation.hpp"

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::arena {

Conversation::~Conversation() {
  if (!visit_ || visit_->holder != this) return;
  visit_->holder = nullptr;
  // It may have hung up before it was seated.
  if (eager && !visit_->playing()) visit_->rise();
}

bool Conversation::serve() {
  auto line = wire->next_line();
  if (line && answer(*line)) {
    const bool waits_for_others = holds_a_seat() && visit_->stage() == Visit::Stage::ready && !visit_->due();
    life_.requests += waits_for_others ? 0 : 1;
    return true;
  }
  if (line) wire->put_back(std::move(*line));
  return eager && !wire->done() && !holds_a_seat() && take_offered_seat();
}

bool Conversation::seat_is_free() {
  Visit* next = life_.visit.get();
  if (next == nullptr || next->finished() || next->holder != nullptr) return false;
  // Whoever took it has hung up, and this one did not sign in as them.
  if (next->playing()) {
    life_.left = true;
    return false;
  }
  next->rise();
  return true;
}

void Conversation::hold_seat() {
  visit_ = life_.visit;
  visit_->holder = this;
}

void Conversation::count_refusal(std::string_view line, std::string_view reply) {
  if (!life_.visit || life_.visit->chair().effort.refusals++ > 0) return;
  life_.dossier.note([&](Findings& findings) {
    constexpr int most_characters = 200;
    if (!findings.first_refusal.empty()) return;
    findings.first_refusal = {excerpt(line, most_characters), excerpt(trim(reply, "\n"), most_characters)};
  });
}

}  // namespace naval::arena
