#include "wire.hpp"

#include <array>

#include "naval/base/text.hpp"

namespace naval::protocol {
namespace {

template <typename Enum, typename... Names>
std::string_view name_among(Enum value, Names... names) {
  return std::array<std::string_view, sizeof...(names)>{names...}.at(static_cast<std::size_t>(value));
}

class EventWriter {
 public:
  EventWriter(Lines& lines, std::string_view mark, const hall::Delivery& delivery)
      : lines_(lines), mark_(mark), delivery_(delivery) {}

  void operator()(const game::Dealt& dealt) {
    of_match("fleet").add("seat", dealt.seat).add("ships", game::fleet_text(dealt.ships));
  }
  void operator()(const game::Turn& turn) { of_match("turn").add("seat", turn.seat).add("ms", time_left()); }
  void operator()(const game::Round& round) {
    of_match("round").add("round", round.number).add("ms", time_left()).add("points", join(round.points));
  }
  void operator()(const game::Shot& shot) {
    of_match("shot")
        .add("seat", shot.seat)
        .add("cell", game::to_text(shot.cell))
        .add("result", game::to_text(shot.result))
        .add("points", shot.points)
        .add_unless_empty("target", join(shot.targets))
        .add_unless_empty("ship", game::ship_text(shot.ship));
  }
  void operator()(const game::Damage& damage) {
    of_match("damage").add("seat", damage.seat).add("cell", game::to_text(damage.cell));
  }
  void operator()(const game::Passed& passed) { of_match("passed").add("seat", passed.seat); }
  void operator()(const game::Out& out) {
    of_match("out")
        .add("seat", out.seat)
        .add("reason", game::to_text(out.reason))
        .add("points", out.points)
        .add_unless_empty("wrecks", game::fleet_text(out.wrecks));
  }
  void operator()(const hall::Revealed& end) {
    of_match("over")
        .add("result", end.over.aborted() ? "aborted" : "finished")
        .add_unless_empty("places", join(end.over.places))
        .add("points", join(end.over.points))
        .add("salt", end.salt)
        .add("fleets", game::fleets_text(end.over.layout))
        .add("bombs", game::bombs_text(end.over.layout));
  }
  void operator()(const hall::Seated& seated) {
    of_match("seated").add("seat", seated.seat).add("name", seated.name);
  }
  void operator()(const hall::Left& left) {
    of_match("left")
        .add("seat", left.seat)
        .add("name", left.name)
        .add("reason", name_among(left.reason, "left", "away", "not-ready"));
  }
  void operator()(const hall::Ready& ready) { of_match("ready").add("seat", ready.seat); }
  void operator()(const hall::Starting&) { of_match("starting").add("ms", time_left()); }
  void operator()(const hall::Closed&) { of_match("closed"); }
  void operator()(const hall::Started& started) {
    of_match("started")
        .add("mode", started.mode->name)
        .add("rows", started.mode->grid.rows)
        .add("cols", started.mode->grid.cols)
        .add("players", join(started.players))
        .add("seat", delivery_.seat)
        .add("clock", started.clock.count())
        .flag("rated", started.rated)
        .add("commit", started.commitment);
  }
  void operator()(const hall::Away& away) { of_match("away").add("seat", away.seat); }
  void operator()(const hall::Back& back) { of_match("back").add("seat", back.seat); }
  void operator()(const hall::Renamed& renamed) {
    of_match("renamed").add("seat", renamed.seat).add("name", renamed.name);
  }
  void operator()(const hall::Said& said) { of_match("said").add("name", said.name).add("text", said.text); }
  void operator()(const store::NewHighScore& score) {
    auto fields = of_match("highscore").add("rank", score.rank).add("shots", score.shots);
    if (score.wants_name) fields.flag("sign", true);
  }
  void operator()(const hall::Rated& rated) {
    of_match("rating")
        .add("mode", rated.mode->name)
        .add("rating", rated.rating.rating)
        .add("change", rated.rating.change);
  }
  void operator()(const hall::Invited& invited) {
    of_match("invite").add("from", invited.from).add("mode", invited.mode->name).add("seats", invited.seats);
  }
  void operator()(const hall::Declined& declined) { of_match("declined").add("name", declined.name); }
  void operator()(const hall::FriendshipChanged& change) {
    lines_.begin(mark_, "friend").add("name", change.name).add("state", store::to_text(change.state));
  }
  void operator()(const hall::PresenceChanged& change) {
    lines_.begin(mark_, "presence").add("name", change.name).add("presence", to_text(change.presence));
  }
  void operator()(const hall::Notice& notice) { lines_.begin(mark_, "notice").add("text", notice.text); }

 private:
  FieldWriter of_match(std::string_view kind) {
    return lines_.begin(mark_, kind).add("match", delivery_.match);
  }
  std::optional<Millis::rep> time_left() const {
    return delivery_.time_left ? std::optional(delivery_.time_left->count()) : std::nullopt;
  }

  Lines& lines_;
  std::string_view mark_;
  const hall::Delivery& delivery_;
};

}  // namespace

void write_events(Lines& lines, std::string_view mark, const hall::Delivery& delivery) {
  EventWriter writer(lines, mark, delivery);
  for (const hall::Event* event : delivery.events) std::visit(writer, *event);
}

std::string_view to_text(hall::Stage stage) {
  return name_among(stage, "open", "starting", "playing", "over");
}
std::string_view to_text(hall::Presence presence) {
  return name_among(presence, "offline", "online", "playing");
}
std::string_view to_text(hall::Dismissal why) {
  return name_among(why, "replaced", "kicked", "banned", "deleted", "idle");
}

}  // namespace naval::protocol
