// The rules that the player chooses for a duel.
#include <algorithm>

#include "naval/client/session.hpp"

namespace naval::client {

std::vector<std::shared_ptr<const Mode>> Session::own_duels() const {
  auto duels = modes_.duels();
  for (auto& mode : duels) {
    if (!mode->rules.is_custom) continue;
    if (auto own = modes_.told_in(Fields("mode=" + mode->name + ' ' + profile_.rules().custom), language_))
      mode = std::move(own);
  }
  return duels;
}

std::shared_ptr<const Mode> Session::chosen_duel() const {
  const auto duels = own_duels();
  const auto chosen = std::ranges::find(duels, profile_.rules().mode, &Mode::name);
  return chosen != duels.end() ? *chosen : duels.empty() ? nullptr : duels.front();
}

void Session::choose_duel(const Mode& mode) {
  remember([&] {
    profile_.set_rules({mode.name, mode.rules.is_custom ? options_of(mode.rules) : profile_.rules().custom});
  });
}

void Session::look_up_rules(const std::string& arguments, const OnMode& on_mode) {
  ask("modes " + arguments, [on_mode](const Reply& reply) {
    const Modes told(reply.rows);
    if (!reply.ok()) return on_mode(nullptr, reply);
    told.all().empty() ? on_mode(nullptr, {}) : on_mode(told.all().front(), reply);
  });
}

void Session::play(ComputerMatch wish, bool against_computer, const std::string& options,
                   const OnReply& on_reply) {
  if (!wish.mode->rules.is_custom) {
    if (against_computer) return play_computer(wish, on_reply);
    return sit(fmt::format("find {} {}", wish.mode->name, wish.seats > 0 ? std::to_string(wish.seats) : ""),
               on_reply);
  }
  if (!hold(on_reply)) return;
  look_up_rules(wish.mode->name + ' ' + (options.empty() ? profile_.rules().custom : options),
                [=, this](const auto& mode, const Reply& reply) mutable {
                  if (!reply.lost() || ready()) release();
                  if (!mode) return on_reply(reply);
                  choose_duel(*mode);
                  wish.mode = mode;
                  // No stranger is looking for just these rules.
                  against_computer ? play_computer(wish, on_reply)
                                   : sit("create " + mode->arguments(), on_reply);
                });
}

}  // namespace naval::client
