// `match ID`. A running match is shown from a watcher's view, which cannot hold a hidden ship.
#include <fmt/core.h>

#include <algorithm>

#include "arguments.hpp"
#include "folder.hpp"
#include "handlers.hpp"
#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/custom.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"
#include "naval/game/view.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/rooms.hpp"
#include "naval/store/tournament_games.hpp"
#include "printer.hpp"

namespace naval::admin {
namespace {

constexpr int widest_abreast = 12;  // two such boards fit 80 columns

struct Picture {
  std::string title;
  std::array<char, game::largest_side * game::largest_side> marks{};
};

std::string fleet_title(const store::MatchRecord& match, game::Seat seat) {
  return match.terms.rules.solitary() ? "" : printable(match.seats.at(seat).name) + "'s fleet";
}

std::vector<Picture> as_watched(const store::MatchRecord& match, const game::Reports& reports) {
  const game::View view(match.terms.rules, static_cast<int>(match.seats.size()), std::nullopt, reports);
  std::vector<Picture> pictures;
  for (const game::Board& board : view.boards()) {
    Picture& picture = pictures.emplace_back(Picture{board.owner ? fleet_title(match, *board.owner) : ""});
    for (const game::Cell cell : view.rules().grid.cells()) picture.marks.at(cell.index()) = board.mark(cell);
  }
  return pictures;
}

// A board for each fleet, even where they share a sea: in a melee they overlap.
std::vector<Picture> as_revealed(const store::MatchRecord& match, const game::Reports& reports) {
  const game::Rules& mode = match.terms.rules;
  std::vector<Picture> pictures;
  for (game::Seat seat = 0; seat < std::ssize(match.seats); ++seat) {
    Picture& picture = pictures.emplace_back(Picture{fleet_title(match, seat)});
    picture.marks.fill('.');
    for (const game::Cell cell : match.layout.bombs) picture.marks.at(cell.index()) = '@';
    for (const game::Cell cell : game::cells_of(match.layout.fleets[seat]))
      picture.marks.at(cell.index()) = 'o';
    for (const game::Report& report : reports) {
      const auto* shot = std::get_if<game::Shot>(&report.event);
      if (shot == nullptr || (mode.board_each && !mode.solitary() && shot->seat == seat)) continue;
      char& mark = picture.marks.at(shot->cell.index());
      if (mark == 'o' && (mode.solitary() || std::ranges::count(shot->targets, seat) > 0)) mark = 'x';
      if (mark == '@') mark = '*';
      if (mark == '.') mark = '~';
    }
  }
  return pictures;
}

std::string side_by_side(std::span<const Picture> pictures, game::Grid grid) {
  std::vector<std::string> lines(grid.rows + 2);
  int right_edge = 0;
  for (const Picture& picture : pictures) {
    lines[0] += "   " + picture.title;
    lines[1] += ' ';
    for (int row = 0; row < grid.rows; ++row) lines[row + 2] += static_cast<char>('A' + row);
    for (int col = 0; col < grid.cols; ++col) {
      lines[1] += fmt::format("{:3}", col + 1);
      for (int row = 0; row < grid.rows; ++row)
        lines[row + 2] += fmt::format("  {}", picture.marks.at(game::Cell(row, col).index()));
    }
    right_edge += std::max(3 * grid.cols, display_width(picture.title)) + 7;
    for (std::string& line : lines) line = padded(line, right_edge);
  }
  std::string text;
  for (const std::string& line : lines) {
    if (!trim(line).empty()) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

void print_boards(Printer& printer, const store::MatchRecord& match, const game::Replay& replayed) {
  const bool over = replayed.state->over();
  const auto pictures = over ? as_revealed(match, replayed.reports) : as_watched(match, replayed.reports);
  for (std::span left(pictures); !left.empty();) {
    const std::size_t abreast =
        std::min<std::size_t>(match.terms.rules.grid.cols > widest_abreast ? 1 : 2, left.size());
    printer.paragraph(side_by_side(left.first(abreast), match.terms.rules.grid));
    left = left.subspan(abreast);
  }
  printer.paragraph(
      over ? "o ship   x ship, hit   @ bomb   * bomb, hit   ~ other shot\n"
           : ". unknown   ~ water   x hit   # sunk   * bomb   (the ships are hidden until the end)\n");
}

void print_seats(Printer& printer, const store::MatchRecord& match, const game::Replay& replayed) {
  const game::View view(match.terms.rules, replayed.state->seats(), std::nullopt, replayed.reports);
  printer.begin({"seat", "player", "place", "points", "rating", "change"});
  for (game::Seat seat = 0; seat < replayed.state->seats(); ++seat) {
    const auto& rating = match.seats[seat].rating;
    const bool placed = view.over() && !view.over()->aborted();
    printer.add({std::int64_t{seat}, match.seats[seat].name,
                 placed ? store::number_if_any(view.over()->places.at(seat)) : store::Value(),
                 std::int64_t{view.seats()[seat].points},
                 rating ? store::number_if_any(rating->rating) : store::Value(),
                 rating ? store::number_if_any(rating->change) : store::Value()});
  }
}

void print_moves(Printer& printer, const store::MatchRecord& match, const std::vector<Timestamp>& times,
                 bool over) {
  printer.begin({"move", "at", "seat", "player", "event", "cell", "result"});
  auto state = game::replay(match.terms.rules, match.layout, {}).state;
  for (std::int64_t move = 1; move <= std::ssize(match.actions); ++move) {
    const auto add = [&](game::Viewer seat, const char* event, store::Value cell, std::string_view result) {
      printer.add({move, iso_time(times.at(move - 1)), store::number_if_any(seat),
                   seat ? store::Value(match.seats.at(*seat).name) : store::Value(), event, std::move(cell),
                   std::string(result)});
    };
    auto step = state->after(match.actions[move - 1]);
    state = std::move(step.next);
    for (const game::Report& report : step.reports) {
      if (!over && !report.visible_to(std::nullopt)) continue;
      std::visit(Overloaded{[&](const game::Shot& shot) {
                              add(shot.seat, "shot", game::to_text(shot.cell), to_text(shot.result));
                            },
                            [&](const game::Passed& passed) { add(passed.seat, "passed", {}, "timeout"); },
                            [&](const game::Out& out) { add(out.seat, "out", {}, to_text(out.reason)); },
                            [&](const game::Over& end) {
                              add({}, "over", {}, end.aborted() ? "aborted" : "finished");
                            },
                            [](const auto&) {}},
                 report.event);
    }
  }
}

void print_refused_lines(Printer& printer, const std::vector<store::SeatRefusal>& refusals) {
  if (refusals.empty()) return;
  printer.begin({"at", "player", "refused", "error", "cause"});
  for (const auto& [player, name, seat, refused] : refusals)
    printer.add({iso_time(refused.at), name, refused.line, refused.error, refused.cause});
}

game::Replay replay_stored(const store::MatchRecord& match) {
  try {
    return game::replay(match.terms.rules, match.layout, match.actions);
  } catch (const game::Refusal&) {
    throw std::runtime_error(
        fmt::format("match {} is stored with an action against the rules", number(match.id)));
  }
}

void note_custom_rules(Record& summary, const game::Rules& rules) {
  if (rules.is_custom) summary.put("rules", game::options_text(rules));
}

Record room_summary(const store::RoomRecord& room) {
  Record summary;
  summary.put("match", number(room.id));
  summary.put("mode", std::string(room.terms.rules.name));
  note_custom_rules(summary, room.terms.rules);
  summary.put("state", "open");
  summary.put("seats", std::int64_t{room.seats});
  summary.put("players", join(room.sitters, ", ", [](const auto& sitter) { return sitter.who.name; }));
  summary.put("invited", std::ssize(room.invitations));
  summary.put("clock", room.terms.clock.count());
  summary.put("private", !room.terms.code.empty());
  return summary;
}

}  // namespace

void show_match(const Request& request) {
  const MatchId id = match_from(request.subject);
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  const auto room = store::in_transaction(database, [&] {
    return store::is_stored_room(database, id) ? std::optional(store::load_room(database, id)) : std::nullopt;
  });
  if (room) {
    Printer printer(request, folder, {});
    printer.mark_programs(database);
    printer.record(room_summary(*room));
    return printer.finish();
  }
  Record summary;
  store::report_match(database, id, summary);
  if (const auto deadline = store::deadline_of(database, id)) summary.put("deadline", iso_time(*deadline));
  const auto match = store::in_transaction(database, [&] { return store::load_match(database, id); });
  if (!match) throw std::runtime_error(fmt::format("there is no match {}", number(id)));
  note_custom_rules(summary, match->terms.rules);
  if (!match->counted) summary.put("counted", false);
  if (match->terms.tournament != TournamentId{}) summary.put("tournament", number(match->terms.tournament));
  const game::Replay replayed = replay_stored(*match);

  Printer printer(request, folder, {});
  printer.mark_programs(database);
  if (printer.for_a_person()) {
    printer.record(summary);
    print_seats(printer, *match, replayed);
    print_boards(printer, *match, replayed);
  }
  print_moves(printer, *match, store::action_times(database, id), replayed.state->over());
  // They can betray a ship.
  if (printer.for_a_person() && replayed.state->over())
    print_refused_lines(printer, store::refused_lines_of(database, id));
  printer.finish();
}

}  // namespace naval::admin
