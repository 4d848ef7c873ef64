#include "text_link.hpp"

#include "events.hpp"

namespace naval::protocol {

void TextLink::deliver(const hall::Delivery& delivery) {
  const std::string text = render(delivery, style);
  if (!text.empty()) stream_->send(text);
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
  const std::string text = render(reply, style);
  if (reply.outcome == Reply::Outcome::refused) metrics::counts().refusals.add(reply.end.kind);
  const Lock lock(mutex_);
  metrics::counts().request_time.add_time_since(asked_at_);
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
