#include "naval/hall/programs.hpp"

#include <algorithm>

#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

// A match of the ladder keeps nobody waiting for long, and the next gives way to a challenge.
bool can_be_challenged(const Player& program, MatchId ladder_match) {
  std::vector<MatchId> bound = program.bound_to();
  std::erase(bound, ladder_match);
  return std::ranges::any_of(program.sessions(), [&](const SessionPtr& session) {
    return session->challenges.load().any() && std::ssize(bound) < session->most_seats;
  });
}

}  // namespace

ModeSet modes_offered_by(const Player& player) {
  ModeSet modes;
  if (!player.is_program) return modes;
  for (const SessionPtr& session : player.sessions()) modes |= session->challenges.load();
  return modes;
}

Programs::Programs(Services& services, Attendance& attendance)
    : services_(services), attendance_(attendance) {
  reload();
}

void Programs::mark(const Asker& asker) {
  if (!asker->is_account) throw Refusal(Reason::accounts_only);
  if (asker->is_program) return;
  services_.store.write([&](store::Database& database) { store::mark_program(database, asker->id); });
  reload();
}

void Programs::reload() {
  std::vector<PlayerPtr> newly_marked;
  {
    const Lock in_order(reloading_);
    const auto programs = services_.store.read(store::program_names);
    services_.roster.programs.replace(programs);
    for (const auto& [id, name] : programs) {
      PlayerPtr player = services_.roster.find(id);
      if (player && !player->is_program.exchange(true)) newly_marked.push_back(std::move(player));
    }
  }
  for (const PlayerPtr& player : newly_marked) attendance_.announce_name(*player);
}

std::vector<Programs::Offer> Programs::offers(const Session& asker, const game::Rules* mode) {
  auto offers = services_.read_in_turn(asker.origin, [&](store::Database& database) {
    std::vector<Offer> found;
    for (const PlayerPtr& player : services_.roster.connected()) {
      const ModeSet modes = modes_offered_by(*player);
      if (mode == nullptr ? modes.none() : (modes & only(*mode)).none()) continue;
      found.push_back({player->name(),
                       store::rating_of(database, player->id, mode != nullptr ? *mode : game::duel),
                       can_be_challenged(*player, player->ladder_match), modes});
    }
    return found;
  });
  std::ranges::stable_sort(offers, std::greater(), [](const Offer& offer) {
    return offer.rating ? std::optional(offer.rating->shown()) : std::nullopt;
  });
  return offers;
}

}  // namespace naval::hall
