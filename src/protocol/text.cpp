// One connection of the text protocol, from its greeting to its end.
#include "naval/protocol/text.hpp"

#include <array>

#include "commands.hpp"
#include "naval/base/log.hpp"
#include "naval/base/stack.hpp"
#include "origin.hpp"
#include "text_link.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

constexpr std::chrono::minutes longest_silence_before_signing_in{5};

class Conversation {
 public:
  Conversation(std::shared_ptr<TextLink> link, hall::Hall& hall)
      : hall_(hall),
        link_(std::move(link)),
        session_(std::make_shared<hall::Session>(link_, origin_of(link_->stream().connection()))) {}

  ~Conversation() {
    link_->wait_for_replies();
    stop_idle_timer();
    hall_.sign_ins.disconnect(*session_, [this] { return link_->stream().connection().all_arrived(); });
  }
  Conversation(const Conversation&) = delete;

  void run() {
    start_idle_timer();
    link_->stream().send(greeting(hall_.services.settings));
    while (const auto line = link_->stream().read_line()) {
      const MatchId addressed = match_shot_at(*line);
      link_->owe_reply(addressed, log::enabled(log::Level::debug)
                                      ? std::make_unique<const Asked>(summarize(*line, *session_))
                                      : nullptr);
      stop_idle_timer();
      const Reply reply = answer(*line, hall_, *session_, *link_);
      start_idle_timer();
      // That is a shot: it needs little stack, and is too frequent for a system call more.
      if (reply.outcome == Reply::Outcome::later) continue;
      link_->reply(reply, addressed);
      release_unused_stack();
      if (reply.outcome != Reply::Outcome::handover) continue;
      stop_idle_timer();
      return std::exchange(link_->sequel, nullptr)();
    }
  }

 private:
  void start_idle_timer() {
    if (session_->player) return;
    idle_timer_ = hall_.services.scheduler.after(longest_silence_before_signing_in,
                                                 [link = link_] { link->dismiss(hall::Dismissal::idle); });
  }

  void stop_idle_timer() {
    if (idle_timer_) hall_.services.scheduler.cancel(*std::exchange(idle_timer_, std::nullopt));
  }

  hall::Hall& hall_;
  std::shared_ptr<TextLink> link_;
  hall::SessionPtr session_;
  std::optional<Scheduler::Timer> idle_timer_;
};

}  // namespace

std::string greeting(const hall::Settings& settings) {
  return render({"hello",
                 {{"protocol", 1},
                  {"server", "naval/" NAVAL_VERSION},
                  {"hint", settings.guests ? "Type help, or guest and then solo."
                                           : "Type help, or login NAME PASSWORD."},
                  {"dica", "Para português, digite set lang=pt"},
                  {"site", unless_empty(settings.site_name.get())}}});
}

void serve_text(std::shared_ptr<net::LineStream> stream, hall::Hall& hall, bool draw,
                const push::Pusher* pusher) {
  auto link =
      std::make_shared<TextLink>(std::move(stream), Style{.draw = draw}, hall.services.roster.programs);
  link->pusher = pusher;
  Conversation(std::move(link), hall).run();
}

std::string text_farewell(net::Farewell why) {
  constexpr std::array reasons{"full", "slow", "too-long", "shutdown", "banned"};
  return bye_line(reasons.at(static_cast<std::size_t>(why)));
}

}  // namespace naval::protocol
