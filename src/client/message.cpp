#include "naval/client/message.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "naval/base/names.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr std::int64_t largest_number = 100'000'000;

// Reads the fields of one event, and notes whether any of them was out of range.
class EventReader {
 public:
  EventReader(const Message& message, const game::Rules& mode, int seats)
      : message_(message), mode_(mode), seats_(seats) {}

  std::optional<game::Event> read() {
    game::Event event = read_any();
    return sound_ ? std::optional(std::move(event)) : std::nullopt;
  }

 private:
  game::Event read_any() {
    const std::string& name = message_.name;
    if (name == "fleet") return game::Dealt{seat(), fleet("ships")};
    if (name == "turn")
      return game::Turn{seat(), message_.fields.has("shots") ? message_.number("shots") : 1};
    if (name == "round") return game::Round{message_.number("round"), by_seat("points")};
    if (name == "shot") return shot();
    if (name == "damage") return game::Damage{seat(), need(message_.cell("cell", mode_.grid))};
    if (name == "passed") return game::Passed{seat()};
    if (name == "out") {
      using enum game::OutReason;
      return game::Out{seat(), one_of("reason", {sunk, resigned, timeout}), message_.number("points"),
                       fleet("wrecks")};
    }
    require(name == "over");
    return over();
  }

  game::Shot shot() {
    using enum game::ShotResult;
    game::Shot shot{seat(),
                    need(message_.cell("cell", mode_.grid)),
                    one_of("result", {water, hit, sunk, bomb}),
                    message_.number("points"),
                    numbers("target"),
                    game::cells_of(fleet("ship"))};
    for (const game::Seat target : shot.targets) require(target >= 0 && target < seats_);
    if (!mode_.solitary() && (shot.result == hit || shot.result == sunk)) require(!shot.targets.empty());
    return shot;
  }

  game::Over over() {
    game::Over over{.points = by_seat("points"),
                    .layout = need(game::parse_layout(message_.text("fleets"), message_.text("bombs")))};
    if (message_.text("result") != "aborted") over.places = by_seat("places");
    require(std::ssize(over.layout.fleets) == seats_);
    for (const game::Fleet& ships : over.layout.fleets) require_on_board(game::cells_of(ships));
    require_on_board(over.layout.bombs);
    return over;
  }

  game::Seat seat() { return need(message_.seat(seats_)); }

  game::Fleet fleet(std::string_view key) {
    game::Fleet ships = need(game::parse_fleet(message_.fields.text(key)));
    require_on_board(game::cells_of(ships));
    require(std::ssize(ships) <= mode_.grid.cells().size());
    return ships;
  }

  std::vector<int> numbers(std::string_view key) {
    std::vector<int> values;
    for (const auto piece : split(message_.fields.text(key), ",")) {
      values.push_back(
          static_cast<int>(std::clamp(need(parse_integer(piece)), -largest_number, largest_number)));
    }
    require(std::ssize(values) <= seats_);
    return values;
  }

  std::vector<int> by_seat(std::string_view key) {
    auto values = numbers(key);
    require(std::ssize(values) == seats_);
    return values;
  }

  template <typename Value>
  Value one_of(std::string_view key, std::initializer_list<Value> values) {
    for (const Value value : values) {
      if (game::to_text(value) == message_.fields.text(key)) return value;
    }
    return need(std::optional<Value>());
  }

  template <typename Value>
  Value need(std::optional<Value> value) {
    require(value.has_value());
    return value ? std::move(*value) : Value{};
  }
  void require_on_board(game::CellSet cells) { require(mode_.grid.cells().includes(cells)); }
  void require(bool holds) { sound_ = sound_ && holds; }

  const Message& message_;
  const game::Rules& mode_;
  int seats_;
  bool sound_ = true;
};

}  // namespace

Message::Message(std::string_view line) {
  const std::string safe = printable(line);
  std::string_view rest = safe;
  const auto lead = take_word(rest);
  if (lead == "ok") kind = Kind::ok;
  if (lead == "err") kind = Kind::err;
  if (lead == "=") kind = Kind::row;
  if (lead == "*") kind = Kind::event;
  if (kind == Kind::other) return;
  name = take_word(rest);
  fields = Fields(rest);
}

int Message::number(std::string_view key) const {
  return static_cast<int>(std::clamp(fields.integer(key).value_or(0), -largest_number, largest_number));
}

std::string Message::marked_name(std::string_view key) const {
  // Beside a `name`, the mark is about nobody else.
  return marked(excerpt(text(key)), fields.flag("program") && (key == "name" || !fields.has("name")));
}

std::vector<std::string> Message::marked_players() const {
  const auto programs = split(fields.text("programs"), ",");
  std::vector<std::string> names;
  for (const auto player : split(fields.text("players"), ",")) {
    const bool is_program = std::ranges::count(programs, std::to_string(names.size())) > 0;
    names.push_back(marked(std::string(player), is_program));
  }
  return names;
}

Millis Message::time_left() const {
  return std::clamp<Millis>(Millis(fields.integer("ms").value_or(0)), {}, std::chrono::years(1));
}

double Message::decimal(std::string_view key) const {
  const auto digits = fields.text(key);
  double value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::abs(value) < largest_number ? value : 0;
}

std::optional<game::Seat> Message::seat(int seats) const {
  const auto seat = fields.integer("seat");
  return seat && *seat >= 0 && *seat < seats ? std::optional(static_cast<game::Seat>(*seat)) : std::nullopt;
}

std::optional<game::Cell> Message::cell(std::string_view key, game::Grid grid) const {
  const auto cell = game::parse_cell(fields.text(key));
  return cell && grid.contains(*cell) ? cell : std::nullopt;
}

bool is_game_event(std::string_view name) {
  constexpr std::array names{"fleet", "turn", "round", "shot", "damage", "passed", "out", "over"};
  return std::ranges::find(names, name) != names.end();
}

std::optional<game::Event> read_event(const Message& message, const game::Rules& mode, int seats) {
  return EventReader(message, mode, seats).read();
}

}  // namespace naval::client
