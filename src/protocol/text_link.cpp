#include "text_link.hpp"

#include <bit>

#include "events.hpp"

namespace naval::protocol {

void TextLink::deliver(hall::Deliveries deliveries) {
  const Style now = style;
  std::string text;
  for (const hall::Delivery* delivery : deliveries) {
    if (delivery->seat) {
      text += render(*delivery, now);
      continue;
    }
    std::string& rendered = delivery->renderings[std::bit_cast<std::uint16_t>(now)];
    if (rendered.empty()) rendered = render(*delivery, now);
    text += rendered;
  }
  const Lock lock(mutex_);
  after_reply_ ? void(*after_reply_ += text) : stream_->send(text);
}

void TextLink::reply_comes_next() {
  const Lock lock(mutex_);
  if (reply_owed_) after_reply_ = std::make_unique<std::string>();
}

void TextLink::dismiss(hall::Dismissal why) {
  stream_->close(bye_line(to_text(why)));
}

void TextLink::owe_reply() {
  const Lock lock(mutex_);
  reply_owed_ = true;
  asked_at_ = metrics::Histogram::start();
}

void TextLink::reply(const Reply& reply) {
  std::string text = render(reply, style);
  if (reply.outcome == Reply::Outcome::refused) metrics::counts().refusals.add(reply.end.kind);
  const Lock lock(mutex_);
  metrics::counts().request_time.add_time_since(asked_at_);
  if (after_reply_) text += *std::exchange(after_reply_, nullptr);
  reply.outcome == Reply::Outcome::goodbye ? stream_->close(text) : stream_->release(text);
  reply_owed_ = false;
  replied_.notify_one();
}

void TextLink::wait_for_reply() {
  const Lock lock(mutex_);
  while (reply_owed_) replied_.wait(mutex_);
}

std::string bye_line(std::string_view reason) {
  return render({"bye", {{"reason", reason}}});
}

}  // namespace naval::protocol
