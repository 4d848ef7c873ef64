#include "naval/client/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "naval/base/names.hpp"
#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/marks.hpp"

namespace naval::client {
namespace {

constexpr std::size_t most_events = 10'000;  // the longest melee has about 2,000
constexpr std::size_t most_chat_lines = 200;
constexpr std::size_t most_nicks = 1000;
constexpr int longest_name = 32;

// The replay of an ended match shows everything, and a view must hold only what its viewer was told.
bool told_to(game::Viewer viewer, const game::Rules& mode, const game::Event& event) {
  return std::visit(Overloaded{
                        [&](const game::Dealt& dealt) { return dealt.seat == viewer; },
                        [&](const game::Damage& damage) { return damage.seat == viewer; },
                        [&](const game::Shot& shot) {
                          return mode.pace != game::Rules::Pace::rounds || shot.seat == viewer;
                        },
                        [](const auto&) { return true; },
                    },
                    event);
}

// None unless they can be played at a table of that size.
std::optional<game::Rules> rules_in(const Message& message, game::Rules usual, int seats) {
  // A fleet that is told is that of this table.
  if (message.fields.has("fleet")) usual.fewest_seats = std::max(seats, usual.fewest_seats);
  const auto rules = game::read_rules(message.fields, usual);
  return rules && seats >= rules->fewest_seats && seats <= rules->most_seats ? rules : std::nullopt;
}

Seconds clock_in(const Message& message, const game::Rules& rules) {
  return message.fields.has("clock") ? Seconds(message.number("clock")) : rules.public_clock;
}

}  // namespace

std::optional<Match> Match::from_reply(const Modes& modes, const Message& ok) {
  Match match;
  match.id = ok.match();
  match.mode = modes.find(ok.name == "solo" ? "solo" : ok.text("mode"));
  if (!match.mode) return std::nullopt;
  match.players.resize(
      std::clamp(ok.number("seats"), match.mode->rules.fewest_seats, match.mode->rules.most_seats));
  match.rules = rules_in(ok, match.mode->rules, match.seats()).value_or(match.mode->rules);
  match.seat = ok.seat(match.rules.most_seats);
  if (match.seat >= match.seats()) match.players.resize(*match.seat + 1);
  match.clock = clock_in(ok, match.rules);
  match.code = ok.text("code");
  match.host = ok.fields.flag("host");
  match.tournament = ok.tournament();
  return match;
}

std::optional<Match> Match::from_replay(const Modes& modes, MatchId id, std::span<const Message> rows,
                                        game::Viewer seat) {
  const auto start = std::ranges::find(rows, "started", &Message::name);
  if (start == rows.end()) return std::nullopt;
  Match match;
  match.id = id;
  match.seat = seat;
  match.mode = modes.find(start->text("mode"));
  if (!match.mode || !match.see_start(*start)) return std::nullopt;
  for (const Message& row : rows) match.see(row, {});
  match.replayed_whole = match.over();
  return match;
}

bool Match::see(const Message& message, Instant now) {
  const std::string& kind = message.name;
  see_names(message);
  if (kind == "started") return !started() && see_start(message);
  if (kind == "away" || kind == "back" || kind == "renamed") return see_player(message);
  if (kind == "said") {
    see_said(message);
  } else if (kind == "rating") {
    rating = message;
  } else if (kind == "highscore") {
    highscore = message;
  } else {
    return started() ? see_play(message, now) : see_lobby(message, now);
  }
  return true;
}

void Match::set_clock(const Message& message, Instant now) {
  deadline.reset();
  if (message.fields.has("ms")) deadline = now + message.time_left();
}

void Match::see_names(const Message& message) {
  const std::string name = excerpt(message.text("name"), longest_name);
  if (message.name == "renamed") nicks.erase(name);
  if (message.fields.has("nick") && nicks.size() < most_nicks)
    nicks[name] = excerpt(message.text("nick"), longest_name);
  if (programs.size() >= most_nicks) return;
  if (message.fields.flag("program")) programs.insert(name);
  const auto listed = split(message.fields.text("players"), ",");
  for (const auto position : split(message.fields.text("programs"), ",")) {
    if (const auto at = parse_integer(position);
        at >= 0 && at < std::ssize(listed) && programs.size() < most_nicks)
      programs.insert(excerpt(listed[*at], longest_name));
  }
}

void Match::see_said(const Message& message) {
  if (chat.size() == most_chat_lines) chat.erase(chat.begin());
  chat.push_back({excerpt(message.text("name"), longest_name), message.text("text")});
}

void Match::restore_chat(std::span<const Message> rows) {
  auto known = std::exchange(chat, {});
  for (const Message& row : rows) {
    see_names(row);
    see_said(row);
    // By the text alone, since a guest who registers has a new name.
    const auto same = std::ranges::find(known, chat.back().text, &Said::text);
    chat.back().missed = same == known.end();
    if (same != known.end()) known.erase(same);
  }
}

std::string Match::name(game::Seat of) const {
  const auto nick = nicks.find(players.at(of).name);
  return nick == nicks.end() ? marked(players[of].name, programs.contains(players[of].name))
                             : '~' + nick->second;
}

std::string Match::full_name(const std::string& name) const {
  const auto nick = nicks.find(name);
  return nick == nicks.end() ? marked(name, programs.contains(name))
                             : fmt::format("~{} ({})", nick->second, name);
}

game::Viewer Match::seat_called(std::string_view typed) const {
  game::Viewer nicknamed;
  for (game::Seat at = 0; at < seats(); ++at) {
    if (players[at].name.empty()) continue;
    if (parse_integer(typed) == at + 1 || fold(typed) == fold(players[at].name)) return at;
    if (fold(trim(typed, "~")) == fold(trim(name(at), "~"))) nicknamed = at;
  }
  return nicknamed;
}

std::string Match::name_behind(std::string_view typed) const {
  for (const auto& [name, nick] : nicks) {
    if (fold(trim(typed, "~")) == fold(trim(nick, "~"))) return name;
  }
  return std::string(typed);
}

int Match::seats_taken() const {
  return seats() - static_cast<int>(std::ranges::count(players, "", &Player::name));
}

bool Match::see_start(const Message& message) {
  const auto names = split(message.fields.text("players"), ",");
  const int count = static_cast<int>(names.size());
  const auto told = rules_in(message, mode->rules, count);
  if (!told || message.text("mode") != mode->name) return false;
  rules = *told;
  players.clear();
  for (const auto name : names) players.push_back({excerpt(name, longest_name)});
  if (message.fields.has("seat") || seat >= count) seat = message.seat(count);
  phase = Phase::playing;
  deadline.reset();
  clock = clock_in(message, rules);
  rated = message.fields.flag("rated");
  commit = message.text("commit");
  view.emplace(rules, count, seat);
  return true;
}

bool Match::see_play(const Message& message, Instant now) {
  if (!is_game_event(message.name)) return false;
  auto event = over() || events.size() >= most_events ? std::nullopt : read_event(message, rules, seats());
  if (!event) {
    if (unreadable.empty()) unreadable = message.name;
    if (over() || message.name != "over") return false;
    // However garbled its end, the match has ended.
    event = game::Over{.points = std::vector<int>(seats()), .layout = {std::vector<game::Fleet>(seats())}};
  }
  if (const auto* dealt = std::get_if<game::Dealt>(&*event); dealt && dealt->seat == seat)
    fleet = dealt->ships;
  if (message.name == "turn" || message.name == "round" || message.name == "over") {
    set_clock(message, now);
    aimed.reset();
  }
  if (message.name == "over") {
    phase = Phase::over;
    salt = message.text("salt");
    counted = message.text("counted") != "no";
    unplayed = message.text("reason") == "unplayed";
  }
  if (told_to(seat, rules, *event)) view->see(*event);
  events.push_back(std::move(*event));
  return true;
}

bool Match::see_lobby(const Message& message, Instant now) {
  const std::string& kind = message.name;
  if (kind == "starting") {
    phase = Phase::starting;
    set_clock(message, now);
    return true;
  }
  if (kind == "changed") {
    see_terms(message);
    return true;
  }
  if (kind == "fleet") {
    const auto dealt = read_event(message, rules, rules.most_seats);
    if (dealt) fleet = std::get<game::Dealt>(*dealt).ships;
    return dealt.has_value();
  }
  const auto at = message.seat(kind == "seated" ? rules.most_seats : seats());
  if (!at) return false;
  if (kind == "seated") {
    if (*at >= seats()) players.resize(*at + 1);
    players[*at] = {excerpt(message.text("name"), longest_name)};
  } else if (kind == "ready") {
    players[*at].ready = true;
  } else if (kind == "left") {
    players[*at] = {};
    if (rules.opening != game::Rules::Opening::on_order) {
      phase = Phase::open;
      deadline.reset();
    }
  } else {
    return false;
  }
  return true;
}

// Whoever has had to move is then seated again.
void Match::see_terms(const Message& message) {
  players.resize(std::clamp(message.number("seats"), mode->rules.fewest_seats, mode->rules.most_seats));
  rules = rules_in(message, mode->rules, seats()).value_or(mode->rules);
  if (seat) seat = message.seat(seats());
  clock = clock_in(message, rules);
}

bool Match::see_player(const Message& message) {
  const auto at = message.seat(seats());
  if (!at) return false;
  if (message.name == "renamed") {
    players[*at].name = excerpt(message.text("name"), longest_name);
  } else {
    players[*at].away = message.name == "away";
    // A private match waits for whoever is away, and counts down afresh when they are back.
    if (players[*at].away && !started() && !code.empty()) deadline.reset();
  }
  return true;
}

bool Match::in_play() const {
  return seat && !over() && !(view && view->seats()[*seat].out);
}

bool Match::awaits_shot() const {
  if (!started() || !in_play()) return false;
  return rules.pace == game::Rules::Pace::turns ? view->turn() == seat : !aimed;
}

game::View Match::view_of(game::Viewer viewer, std::size_t count) const {
  game::View seen(rules, seats(), viewer);
  for (const game::Event& event : std::span(events).first(std::min(count, events.size()))) {
    if (told_to(viewer, rules, event)) seen.see(event);
  }
  return seen;
}

Losses losses(const game::View& view, game::Seat seat) {
  const int cells = view.rules().fleet_for(static_cast<int>(view.seats().size())).cells();
  if (view.seats().at(seat).out == game::OutReason::sunk) return {cells, cells};
  game::CellSet lost;
  for (const game::Event& event : view.history()) {
    if (const auto* shot = std::get_if<game::Shot>(&event)) {
      const bool struck = view.rules().solitary() ? shot->result == game::ShotResult::hit
                                                  : std::ranges::count(shot->targets, seat) > 0;
      if (struck) lost.add(shot->cell);
    } else if (const auto* damage = std::get_if<game::Damage>(&event); damage && damage->seat == seat) {
      lost.add(damage->cell);
    } else if (const auto* out = std::get_if<game::Out>(&event); out && out->seat == seat) {
      lost |= game::cells_of(out->wrecks);
    }
  }
  return {std::min(lost.size(), cells), cells};
}

game::Progress progress_of(const game::View& solo) {
  const game::Board& sea = solo.boards().front();
  return {sea.fired_at().size(), losses(solo, 0).lost, solo.rules().fleet.cells()};
}

char mark_of(const game::View& view, const game::Board& board, game::Cell cell,
             const game::Layout* revealed) {
  // The maps of a melee lie over one another, so they can only be shown one at a time.
  const bool layered = view.rules().pace == game::Rules::Pace::rounds;
  return game::drawn_mark(view, board, cell, layered ? nullptr : revealed);
}

}  // namespace naval::client
