#include "naval/hall/ladder.hpp"

#include <algorithm>

#include "naval/game/ladder.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/programs.hpp"

namespace naval::hall {
namespace {

constexpr Millis time_between_looks{250};
// For those who are still playing, or else programs that end their matches at different times never meet.
constexpr Seconds wait_for_company{1};
constexpr Seconds time_to_answer_a_challenge{10};
constexpr int matches_as_a_newcomer = 200;
// A match that has lasted longer goes slowly and costs little, and must not keep the others waiting.
constexpr Seconds time_of_a_brisk_match{5};
constexpr int brisk_matches_at_once = 8;
constexpr int brisk_matches_beside_people = 1;

bool is_on_the_ladder(const Player& player) {
  return player.is_bound_to(player.ladder_match);
}

}  // namespace

Ladder::Ladder(Services& services, Rooms& rooms, Attendance& attendance, Invitations& invitations)
    : services_(services), rooms_(rooms), invitations_(invitations), usher_(services, rooms, attendance) {
  services.on_ladder_match_ended = [this] { look_soon(); };
}

void Ladder::compete(const Asker& asker, const game::Rules& mode) {
  if (!asker->is_program) throw Refusal(asker->is_account ? Reason::programs_only : Reason::accounts_only);
  services_.competitors.add_to_ladder(asker, mode);
  look_soon();
}

void Ladder::look_soon() {
  if (look_asked_.exchange(true)) return;
  const auto task = [this] {
    look_asked_ = false;
    look();
  };
  // The store has logged any failure of its own, and the timer tries again.
  worker_.post(task, [](const std::exception_ptr&) {});
}

void Ladder::look() {
  const Instant now = services_.clock.now();
  take_roll(now);
  if (timer_) services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
  if (climbers_.empty()) return;
  timer_ = services_.scheduler.after(time_between_looks, [this] { look_soon(); });
  for (std::vector<Climber*> due = those_due(now); has_room(now);) {
    Share* share = nullptr;
    const auto next = std::ranges::find_if(due, [&](Climber* climber) {
      share = share_for(*climber, now);
      return share != nullptr;
    });
    if (next == due.end()) return;
    Climber& first = **next;
    due.erase(next);
    const int pace = services_.settings.ladder_matches_an_hour;
    if (pair(first, due, now) && pace != 0)
      share->whole_at = std::max(share->whole_at, now) + Instant::duration(std::chrono::hours(2)) / pace;
  }
}

void Ladder::take_roll(Instant now) {
  std::map<PlayerId, Climber> present;
  for (const auto& [who, mode] : services_.competitors.on_ladder()) {
    auto known = climbers_.extract(who.player->id);
    Climber& climber = known ? present.insert(std::move(known)).position->second : present[who.player->id];
    climber.who = who;
    if (std::exchange(climber.mode, mode) != mode) climber.rated_matches.reset();
  }
  climbers_ = std::move(present);
  for (auto& [id, climber] : climbers_) {
    const bool is_free = climber.who.player->bound_to().empty() &&
                         !services_.competitors.in_a_tournament(id) && !awaits_answer(climber, now);
    climber.free_since = is_free ? std::optional(climber.free_since.value_or(now)) : std::nullopt;
  }
}

// An invitation comes before the next match. If it came during the last, it could not be accepted then.
bool Ladder::awaits_answer(Climber& climber, Instant now) {
  const std::vector<MatchId> rooms = rooms_.inviting(climber.who.player->id);
  std::set<MatchId> standing(rooms.begin(), rooms.end());
  if (!std::ranges::includes(climber.invitations_repeated, standing)) {
    climber.answer_awaited_until = now + time_to_answer_a_challenge;
    if (!climber.free_since) invitations_.repeat(Asker(*climber.who.session, climber.who.player));
  }
  climber.invitations_repeated = std::move(standing);
  return !rooms.empty() && now < climber.answer_awaited_until;
}

// Longest waiting first.
std::vector<Ladder::Climber*> Ladder::those_due(Instant now) {
  std::set<const game::Rules*> being_played;
  std::set<const game::Rules*> waited_for;
  for (const auto& [id, climber] : climbers_) {
    if (is_on_the_ladder(*climber.who.player)) being_played.insert(climber.mode);
    if (climber.free_since && now >= *climber.free_since + wait_for_company) waited_for.insert(climber.mode);
  }
  std::vector<Climber*> due;
  for (auto& [id, climber] : climbers_) {
    if (climber.free_since && (!being_played.contains(climber.mode) || waited_for.contains(climber.mode)))
      due.push_back(&climber);
  }
  std::ranges::sort(due, {}, &Climber::last_paired);
  return due;
}

bool Ladder::has_room(Instant now) {
  if (!services_.store.writable()) return false;
  std::set<MatchId> brisk;
  for (const auto& [id, climber] : climbers_) {
    if (now < climber.last_paired + time_of_a_brisk_match && is_on_the_ladder(*climber.who.player))
      brisk.insert(climber.who.player->ladder_match);
  }
  return std::ssize(brisk) <
         (services_.directory.any_people_playing() ? brisk_matches_beside_people : brisk_matches_at_once);
}

// None if it has to wait.
Ladder::Share* Ladder::share_for(Climber& climber, Instant now) {
  const auto has_some_left = [&](const Share& share) {
    return services_.settings.ladder_matches_an_hour == 0 || share.whole_at < now + share.longest_saved_up;
  };
  if (!climber.rated_matches) {
    climber.rated_matches = services_.store.read([&](store::Database& database) {
      return store::rated_matches(database, climber.who.player->id, *climber.mode);
    });
  }
  if (*climber.rated_matches < matches_as_a_newcomer && has_some_left(for_newcomers_)) return &for_newcomers_;
  return has_some_left(for_all_) ? &for_all_ : nullptr;
}

bool Ladder::pair(Climber& first, std::vector<Climber*>& others, Instant now) {
  const game::Rules& mode = *first.mode;
  const game::Anchors anchors = game::anchors(mode);
  std::vector<Climber*> peers;
  std::ranges::copy_if(others, std::back_inserter(peers), [&](const Climber* other) {
    return other->mode == &mode && !kept_apart(*first.who.player, *other->who.player);
  });
  const int drawn = services_.store.read([&](store::Database& database) {
    const auto rating_of = [&](const Climber& one) {
      return store::rating_of(database, one.who.player->id, mode).value_or(game::Rating());
    };
    std::vector<game::Rival> rivals;
    rivals.reserve(peers.size() + anchors.size());
    for (const Climber* peer : peers)
      rivals.push_back({rating_of(*peer), false, peer->who.player->name() == first.last_opponent});
    for (const game::Anchor& anchor : anchors)
      rivals.push_back({anchor.rating, true, anchor.name() == first.last_opponent});
    return game::choose_rival(rating_of(first), rivals, services_.random);
  });

  std::vector<Climber*> climbers{&first};
  std::vector<Usher::Side> sides{{first.who, first.who.player->name(), "", first.matches + 1}};
  if (drawn < std::ssize(peers)) {
    const Climber& peer = *climbers.emplace_back(peers[drawn]);
    sides.push_back({peer.who, peer.who.player->name(), "", peer.matches + 1});
    std::erase(others, &peer);
  } else {
    const game::Anchor& anchor = anchors.at(drawn - peers.size());
    sides.push_back({{}, anchor.name(), std::string(anchor.level)});
  }
  if (!usher_.open_on_ladder({.rules = mode, .clock = clock, .ladder = true}, sides)) return false;

  for (std::size_t side = 0; side < climbers.size(); ++side) {
    Climber& climber = *climbers[side];
    ++climber.matches;
    if (climber.rated_matches) ++*climber.rated_matches;
    climber.last_opponent = sides[1 - side].name;
    climber.last_paired = now;
    climber.free_since.reset();
  }
  return true;
}

}  // namespace naval::hall
