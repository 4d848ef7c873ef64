#include "visit.hpp"

#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::arena {

using Opening = game::Rules::Opening;

// Nothing that a program is told comes from the seed, but for the fleets.
Visit::Visit(TablePtr table, game::Seat seat, Seconds clock)
    : table(std::move(table)),
      seat(seat),
      clock_(clock),
      salt_(system_random().hex(32)),
      since_(system_clock().now()) {}

void Visit::enter(Stage stage) {
  stage_ = stage;
  since_ = system_clock().now();
}

void Visit::sit(std::string name, bool in_private) {
  enter(Stage::seated);
  name_ = std::move(name);
  code_ = in_private ? system_random().hex(8) : "";
  show_own_seat();
}

void Visit::show_own_seat() {
  if (rules().solitary()) return;
  news_.push_back({hall::Seated{seat, name_}});
  if (rules().deals_on_sitting()) news_.push_back({game::Dealt{seat, table->layout().fleets[seat]}});
}

void Visit::meet_the_others() {
  if (std::exchange(met_the_others_, true)) return;
  const bool gets_ready = rules().opening != Opening::when_full;
  for (game::Seat other = 0; other < table->seats(); ++other) {
    if (other == seat) continue;
    news_.push_back({hall::Seated{other, table->chairs[other].name()}});
    if (gets_ready) news_.push_back({hall::Ready{other}});
  }
  if (gets_ready) news_.push_back({hall::Starting{}});
}

void Visit::place(std::span<const game::NamedShip> ships) {
  if (stage_ == Stage::ready) throw hall::Refusal(hall::Reason::already_ready);
  table->place(seat,
               ships.empty() ? game::deal_fleet(rules(), chair().random) : game::place_fleet(rules(), ships));
  news_.push_back({game::Dealt{seat, table->layout().fleets[seat]}});
}

void Visit::get_ready() {
  if (stage_ == Stage::ready) return;
  meet_the_others();
  if (rules().opening != Opening::when_full) news_.push_back({hall::Ready{seat}});
  enter(Stage::ready);
  table->set_ready(seat);
}

void Visit::come_back() {
  news(false);
  if (playing()) return;
  show_own_seat();
  if (std::exchange(met_the_others_, false)) meet_the_others();
}

void Visit::rise() {
  stage_ = Stage::absent;
  holder = nullptr;
  chair().ready = met_the_others_ = false;
  bots_to_call = bots_called = 0;
  chair().asked_at.reset();
  news_.clear();
  reports_told_.reset();
}

std::optional<hall::Delivery> Visit::news(bool with_scene) {
  const game::Reports& reports = table->reports();
  if (playing() && reports_told_ != reports.size()) {
    if (!reports_told_) news_.push_back({started()});
    hall::add_reports(news_, {reports.begin() + reports_told_.value_or(0), reports.end()}, salt_);
    reports_told_ = reports.size();
  }
  if (news_.empty()) return std::nullopt;
  std::optional<hall::Delivery> delivery(std::in_place, table->match, seat, std::exchange(news_, {}));
  delivery->time_left = time_left();
  delivery->subscribed = true;
  if (with_scene) delivery->scene = scene();
  return delivery;
}

std::optional<hall::Volley> Visit::fire(std::span<const game::Cell> cells, std::optional<int> round) {
  if (!playing()) throw hall::Refusal(hall::Reason::not_started);
  if (round && rules().pace != game::Rules::Pace::rounds)
    throw hall::Refusal(hall::WrongMode{std::string(rules().name)});
  if (const auto running = table->state().round(); round && running && round != running)
    throw game::Refusal(game::WrongRound{*running});
  const auto action = game::Action::fire(seat, cells);
  try {
    const auto volley =
        rules().solitary() ? hall::volley_of(action, table->state().after(action)) : std::nullopt;
    table->take(action);
    if (volley && volley->hits + volley->water == 0) return volley;
    const Instant now = system_clock().now();
    chair().effort.add_move(now - std::exchange(chair().asked_at, std::nullopt).value_or(now));
    return volley;
  } catch (game::Refusal& refusal) {
    if (auto* turn = std::get_if<game::NotYourTurn>(&refusal.cause)) turn->name = names().at(turn->seat);
    throw;
  }
}

std::vector<std::string> Visit::names() const {
  std::vector<std::string> names;
  for (const Chair& each : table->chairs) names.push_back(&each == &chair() ? name_ : each.name());
  return names;
}

hall::Started Visit::started() const {
  return {rules(), names(), whereabouts().clock, false, game::commitment(salt_, table->layout())};
}

hall::Stage Visit::stage_of_match() const {
  if (playing()) return table->over() ? hall::Stage::over : hall::Stage::playing;
  return met_the_others_ ? hall::Stage::starting : hall::Stage::open;
}

Millis Visit::time_left() const {
  const auto asked_at = chair().asked_at;
  if (!asked_at) return clock_;
  return std::max(Millis(0), std::chrono::ceil<Millis>(*asked_at + clock_ - system_clock().now()));
}

hall::Whereabouts Visit::whereabouts() const {
  hall::Whereabouts where({table->match, {rules(), rules().solitary() ? Seconds(0) : clock_}, table->seats()},
                          stage_of_match(), {});
  where.seat = seat;
  where.code = code_;
  where.host = !code_.empty() && !playing();
  return where;
}

std::shared_ptr<const hall::Scene> Visit::scene() const {
  const hall::Whereabouts where = whereabouts();
  auto view =
      std::make_shared<game::View>(playing() ? table->view(seat) : game::View(rules(), table->seats(), seat));
  if (!playing() && rules().deals_on_sitting()) view->see(game::Dealt{seat, table->layout().fleets[seat]});
  hall::Scene scene{.match = where.match,
                    .stage = where.stage,
                    .view = std::move(view),
                    .aimed = playing() ? table->state().aim(seat) : std::nullopt,
                    .code = code_,
                    .clock = where.clock,
                    .host = where.host,
                    .is_private = where.host};
  if (met_the_others_ && !table->over() && !rules().solitary()) scene.time_left = time_left();
  for (game::Seat each = 0; const std::string& name : names()) {
    if (each == seat || met_the_others_)
      scene.seats.push_back({each, name, each != seat || stage_ == Stage::ready});
    ++each;
  }
  return std::make_shared<const hall::Scene>(std::move(scene));
}

hall::Delivery Visit::story() const {
  if (!playing()) throw hall::Refusal(hall::Reason::not_started);
  game::Reports all = table->reports();
  if (table->over()) {
    for (game::Report& report : all) report.only_for.reset();
  }
  hall::News news{{started()}};
  hall::add_reports(news, std::move(all), salt_);
  hall::Delivery story(table->match, seat, std::move(news));
  story.scene = scene();
  return story;
}

}  // namespace naval::arena
