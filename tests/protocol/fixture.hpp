// All that these tests know of how a hall and its deliveries are made.
#pragma once

#include "naval/base/text.hpp"
#include "protocol/commands.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace naval::protocol {

inline Language portuguese() {
  return language_with_code("pt").value();
}

// An event of match 7 for its seat 0, without a scene.
inline std::string rendered(const hall::Event& event, Style style = {.draw = false}) {
  hall::Delivery delivery(MatchId{7}, 0, hall::News{{event}});
  delivery.time_left = Millis(1500);
  return render(delivery, style);
}

// Somebody at a real hall, with no socket.
class Visitor {
 public:
  ~Visitor() {
    hall_.sign_ins.disconnect(*session_, [] { return true; });
  }

  Reply ask(std::string_view line) {
    Reply reply = answer(line, hall_, *session_, *ears_);
    if (reply.outcome != Reply::Outcome::later) return reply;
    ears_->replied.wait();
    return ears_->late_reply;
  }
  std::string read(std::string_view line) {
    const Reply reply = ask(line);
    return render(reply, ears_->style);
  }

 private:
  struct Ears final : hall::Link, Client {
    Ears() : Client({}) {}
    bool wants_scene() const override { return false; }
    void deliver(hall::Deliveries) override {}
    void dismiss(hall::Dismissal) override {}
    void reply(const Reply& reply, MatchId) override {
      late_reply = reply;
      replied.callback()(nullptr);
    }

    Reply late_reply;
    Completion replied;  // once: a test fires one order
  };

  test::TemporaryFolder folder_;
  store::Store store_{DataFolder{folder_.path}};
  hall::Hall hall_{{}, store_, system_clock(), system_random()};
  std::shared_ptr<Ears> ears_ = std::make_shared<Ears>();
  hall::SessionPtr session_ = std::make_shared<hall::Session>(ears_, hall::Origin{});
};

}  // namespace naval::protocol
