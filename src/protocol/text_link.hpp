#pragma once

#include "client.hpp"
#include "naval/base/metrics.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// The way out to a client of the text protocol, for its replies and for the hall's events.
class TextLink final : public hall::Link, public Client {
 public:
  TextLink(std::shared_ptr<net::LineStream> stream, Style style, const hall::ProgramNames& programs)
      : Client(style), stream_(std::move(stream)), programs_(programs) {}

  bool wants_scene() const override { return style.load().draw; }
  void deliver(hall::Deliveries deliveries) override;
  void reply_comes_next() override;
  void dismiss(hall::Dismissal why) override;
  std::string address() const override { return stream_->connection().peer().text(); }

  net::LineStream& stream() const { return *stream_; }

  // A request is owed its reply from here until `reply`. It first waits for all before it to have had theirs,
  // unless it and they are shots addressed to different matches, which can then share a commit.
  // If it is refused, `asked` goes to the log.
  void owe_reply(MatchId addressed, std::unique_ptr<const Asked> asked);
  void gather() override { stream_->connection().hold(); }
  void reply(const Reply& reply, MatchId addressed) override;
  std::shared_ptr<net::PlainLineStream> plain_stream() const override;
  void wait_for_replies();

 private:
  struct Owed {
    MatchId addressed;
    metrics::Histogram::Start asked_at;
    std::unique_ptr<const Asked> asked;
    std::string reply;  // once it is ready, while it waits for an earlier one
  };

  void log_refusal(const Asked& asked, std::string_view error) const;

  std::shared_ptr<net::LineStream> stream_;
  const hall::ProgramNames& programs_;
  Mutex mutex_;
  Condition replied_;
  boost::container::small_vector<Owed, 1> owed_ GUARDED_BY(mutex_);
  std::unique_ptr<std::string> after_reply_ GUARDED_BY(mutex_);
  bool handed_over_ GUARDED_BY(mutex_) = false;
};

std::string bye_line(std::string_view reason);

}  // namespace naval::protocol
