#include "conversation.hpp"
#include "naval/protocol/classic.hpp"
#include "protocol/classic_lines.hpp"
#include "protocol/commands.hpp"

namespace naval::arena {
namespace {

class ClassicConversation final : public Conversation {
 public:
  ClassicConversation(std::shared_ptr<Wire> wire, Life& life) : Conversation(std::move(wire), life) {
    eager = true;
  }

  void tell() override {
    if (!visit_ || !visit_->news(false) || !visit_->playing() || said_last_) return;
    const game::View& view = visit_->table->view(visit_->seat);
    said_last_ = visit_->finished();
    if (said_last_) {
      wire->send(protocol::classic_map(view) + protocol::classic_end(view));
      wire->close();
    } else if (view.round() > round_) {
      if (std::exchange(round_, *view.round()) > 0) wire->send(protocol::classic_map(view));
      wire->send(protocol::classic_prompt);
    }
  }

  void say_goodbye() override {
    wire->send(protocol::classic_farewell(net::Farewell::shutdown));
    wire->close();
  }

 private:
  bool take_offered_seat() override {
    if (!seat_is_free()) return false;
    eager = false;
    hold_seat();
    visit_->sit(life_.name, false);
    wire->send(protocol::classic_opening(*visit_->scene()->view));
    return true;
  }

  bool answer(const std::string& text) override {
    using Kind = protocol::ClassicLine::Kind;
    if (!visit_) return false;
    const Kind kind = protocol::parse_classic_line(text).kind;
    if (kind == Kind::ready || kind == Kind::start) {
      life_.understood = true;
      visit_->get_ready();
    } else if (kind == Kind::nonsense && round_ == 0) {
      std::string_view request = text;
      life_.spoke_otherwise |= protocol::take_command(request).command != nullptr;
      refuse(text, protocol::classic_not_ready);
    } else if (!visit_->due()) {
      return false;
    } else if (const auto outcome = pair_.take(text); outcome.cell) {
      visit_->fire({&*outcome.cell, 1});
      life_.requests = 0;
    } else if (!outcome.reason.empty()) {
      refuse(outcome.refused, outcome.reason);
    }
    life_.last_lines.push_back(text);
    return true;
  }

  void refuse(std::string_view line, std::string_view reason) {
    const std::string error = protocol::classic_error(reason);
    count_refusal(line, error);
    wire->send(error);
    if (round_ > 0) wire->send(protocol::classic_prompt);
  }

  protocol::ClassicPair pair_;
  int round_ = 0;
  bool said_last_ = false;
};

}  // namespace

std::unique_ptr<Conversation> converse_in_classic(std::shared_ptr<Wire> wire, Life& life) {
  return std::make_unique<ClassicConversation>(std::move(wire), life);
}

}  // namespace naval::arena
