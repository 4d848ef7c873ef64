#include "text_link.hpp"

#include <algorithm>
#include <bit>

#include "events.hpp"
#include "naval/base/log.hpp"
#include "naval/hall/session.hpp"

namespace naval::protocol {

void TextLink::deliver(hall::Deliveries deliveries) {
  const Style now = style;
  std::string text;
  for (const hall::Delivery* delivery : deliveries) {
    if (delivery->seat) {
      text += render(*delivery, now, programs_);
      continue;
    }
    std::string& rendered = delivery->renderings[std::bit_cast<std::uint16_t>(now)];
    if (rendered.empty()) rendered = render(*delivery, now, programs_);
    text += rendered;
  }
  const Lock lock(mutex_);
  if (handed_over_) return;
  after_reply_ ? void(*after_reply_ += text) : stream_->send(text);
}

void TextLink::reply_comes_next() {
  const Lock lock(mutex_);
  if (!owed_.empty()) after_reply_ = std::make_unique<std::string>();
}

void TextLink::dismiss(hall::Dismissal why) {
  stream_->close(bye_line(to_text(why)));
}

void TextLink::owe_reply(MatchId addressed, std::unique_ptr<const Asked> asked) {
  const auto comes_first = [&](const Owed& other) {
    return addressed == MatchId{} || other.addressed == MatchId{} || other.addressed == addressed;
  };
  const Lock lock(mutex_);
  while (std::ranges::any_of(owed_, comes_first) || std::ssize(owed_) == hall::Session::most_live_seats)
    replied_.wait(mutex_);
  owed_.push_back({addressed, metrics::Histogram::start(), std::move(asked)});
}

void TextLink::reply(const Reply& reply, MatchId addressed) {
  std::string text;
  if (!log::attempt("a reply failed", [&] { text = render(reply, style, programs_); })) {
    dismiss(hall::Dismissal::failed);
    text = "\n";
  }
  if (reply.outcome == Reply::Outcome::refused) metrics::counts().refusals.add(reply.end.kind);
  const Lock lock(mutex_);
  Owed& owed = *std::ranges::find(owed_, addressed, &Owed::addressed);
  metrics::counts().request_time.add_time_since(owed.asked_at);
  if (owed.asked && reply.outcome == Reply::Outcome::refused) log_refusal(*owed.asked, reply.end.kind);
  handed_over_ = reply.outcome == Reply::Outcome::handover;
  owed.reply = std::exchange(text, {});
  if (owed_.front().reply.empty()) return;
  text = std::move(owed_.front().reply);
  auto next = owed_.begin() + 1;
  for (; next != owed_.end() && !next->reply.empty(); ++next) text += next->reply;
  owed_.erase(owed_.begin(), next);
  replied_.notify_one();
  if (after_reply_) text += *std::exchange(after_reply_, nullptr);
  reply.outcome == Reply::Outcome::goodbye ? stream_->close(text) : stream_->release(text);
}

// Not its text, which may quote what was typed, or tell where a ship is.
void TextLink::log_refusal(const Asked& asked, std::string_view error) const {
  const net::Connection& connection = stream_->connection();
  log::debug("refused", {{"peer", connection.peer().text()},
                         {"connection", connection.number()},
                         {"player", asked.player},
                         {"match", asked.match},
                         {"request", asked.command},
                         {"error", error}});
}

std::shared_ptr<net::PlainLineStream> TextLink::plain_stream() const {
  return std::dynamic_pointer_cast<net::PlainLineStream>(stream_);
}

void TextLink::wait_for_replies() {
  const Lock lock(mutex_);
  while (!owed_.empty()) replied_.wait(mutex_);
}

std::string bye_line(std::string_view reason) {
  return render({"bye", {{"reason", reason}}});
}

}  // namespace naval::protocol
