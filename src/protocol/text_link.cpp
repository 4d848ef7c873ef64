#include "text_link.hpp"

#include "narration.hpp"
#include "wire.hpp"

namespace naval::protocol {

void TextLink::deliver(const hall::Delivery& delivery) {
  Lines lines(style());
  write_events(lines, "* ", delivery);
  // Drawing may have been turned on since the hall asked whether a scene was wanted.
  if (lines.drawing() && (delivery.scene != nullptr || !delivery.of_own_match)) narrate(lines, delivery);
  if (!lines.text().empty()) stream_->send(lines.text());
}

void TextLink::dismiss(hall::Dismissal why) {
  stream_->close(bye_line(to_text(why)));
}

void TextLink::owe_reply() {
  const Lock lock(mutex_);
  reply_owed_ = true;
  asked_at_ = metrics::Histogram::start();
}

void TextLink::reply(Lines& lines) {
  const Lock lock(mutex_);
  metrics::counts().request_time.add_time_since(asked_at_);
  stream_->release(lines.text());
  reply_owed_ = false;
  replied_.notify_one();
}

void TextLink::wait_for_reply() {
  const Lock lock(mutex_);
  while (reply_owed_) replied_.wait(mutex_);
}

std::string bye_line(std::string_view reason) {
  return "* bye reason=" + std::string(reason) + "\n";
}

}  // namespace naval::protocol
