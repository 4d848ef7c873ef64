#pragma once

#include <atomic>

#include "lines.hpp"
#include "naval/base/metrics.hpp"
#include "naval/hall/link.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// The way out to a client of the text protocol, for its replies and for the hall's events.
class TextLink final : public hall::Link {
 public:
  TextLink(std::shared_ptr<net::LineStream> stream, Style style)
      : stream_(std::move(stream)), style_(style) {}

  bool wants_scene() const override { return style().draw; }
  void deliver(const hall::Delivery& delivery) override;
  void dismiss(hall::Dismissal why) override;
  std::string address() const override { return stream_->connection().peer().text(); }

  Style style() const { return style_; }
  void set_style(Style style) { style_ = style; }
  net::LineStream& stream() const { return *stream_; }

  // A request is owed its reply from `owe_reply` until `reply`, which any thread may call.
  void owe_reply();
  void reply(Lines& lines);
  void wait_for_reply();

 private:
  std::shared_ptr<net::LineStream> stream_;
  std::atomic<Style> style_;
  Mutex mutex_;
  Condition replied_;
  bool reply_owed_ GUARDED_BY(mutex_) = false;
  metrics::Histogram::Start asked_at_ GUARDED_BY(mutex_);
};

std::string bye_line(std::string_view reason);

}  // namespace naval::protocol
