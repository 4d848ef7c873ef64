#include <limits>

#include "conversation.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/protocol/text.hpp"
#include "protocol/classic_lines.hpp"
#include "protocol/commands.hpp"
#include "protocol/errors.hpp"
#include "protocol/events.hpp"
#include "protocol/modes.hpp"
#include "protocol/without_hall.hpp"

namespace naval::arena {
namespace {

using protocol::Arguments;
using protocol::ok;
using protocol::Reply;
// None if the request has to wait for the next game.
using Answer = std::optional<Reply>;

class TextConversation final : public Conversation {
 public:
  TextConversation(std::shared_ptr<Wire> to, Life& life) : Conversation(std::move(to), life) {
    wire->send(protocol::greeting({}));
  }

  void tell() override {
    if (!visit_ || visit_->holder != this) return;
    if (const auto news = visit_->news(style_.draw)) wire->send(protocol::render(*news, style_));
  }

  void say_goodbye() override {
    if (competing_ && *competing_ != ladder) announce({}, hall::TournamentOver{*competing_, 1, 0, false});
    wire->send(protocol::text_farewell(net::Farewell::shutdown));
    wire->close();
  }

 private:
  using Opening = game::Rules::Opening;
  using Handler = Answer (TextConversation::*)(Arguments&);

  static constexpr TournamentId ladder{};

  static Handler handler_of(std::string_view command) {
    using Self = TextConversation;
    static constexpr std::pair<std::string_view, Handler> handlers[]{
        {"fire", &Self::on_fire},       {"board", &Self::on_board},     {"ready", &Self::on_ready},
        {"start", &Self::on_start},     {"place", &Self::on_place},     {"bot", &Self::on_bot},
        {"find", &Self::on_find},       {"create", &Self::on_create},   {"solo", &Self::on_solo},
        {"join", &Self::on_join},       {"rematch", &Self::on_join},    {"challenge", &Self::on_join},
        {"compete", &Self::on_compete}, {"classic", &Self::on_classic}, {"resign", &Self::on_resign},
        {"leave", &Self::on_leave},     {"open", &Self::on_open},       {"games", &Self::on_games},
        {"replay", &Self::on_replay},   {"guest", &Self::on_guest},     {"register", &Self::on_login},
        {"login", &Self::on_login},     {"resume", &Self::on_resume},   {"program", &Self::on_program},
        {"set", &Self::on_set},         {"help", &Self::on_help},       {"modes", &Self::on_modes},
        {"quit", &Self::on_quit},
    };
    const auto* found = std::ranges::find(handlers, command, &std::pair<std::string_view, Handler>::first);
    return found == std::end(handlers) ? nullptr : found->second;
  }

  bool answer(const std::string& line) override {
    std::string_view shown = line;
    const Answer reply = reply_to(line, shown);
    if (!reply) return false;
    life_.last_lines.push_back(std::string(shown));
    tell();
    const std::string text = protocol::render(*reply, style_);
    if (reply->outcome == Reply::Outcome::refused) count_refusal(shown, text);
    wire->send(text);
    if (reply->outcome == Reply::Outcome::goodbye) wire->close();
    return true;
  }

  // What is `shown` in a report holds no password.
  Answer reply_to(std::string_view line, std::string_view& shown) {
    std::string_view rest = line;
    auto [topic, command] = protocol::take_command(rest);
    if (command == nullptr) {
      life_.spoke_otherwise |=
          protocol::parse_classic_line(line).kind != protocol::ClassicLine::Kind::nonsense;
      const std::string_view word = take_word(rest);
      return protocol::unknown_command(word, protocol::suggest_command(word), style_);
    }
    life_.understood = true;
    if (topic == &protocol::accounts_topic) shown = command->name;
    try {
      if (command->rights != protocol::anyone && !signed_in_) throw hall::Refusal(hall::Reason::sign_in);
      Arguments arguments(rest, style_.language);
      if (command->name == "in") {
        visit_at(arguments.match());
        command = protocol::take_addressed_command(arguments).command;
      }
      // The others are about people and records, of which the arena has none.
      const Handler handler = handler_of(command->name);
      Answer reply = handler != nullptr ? (this->*handler)(arguments) : ok();
      if (reply) reply->end.kind = command->name;
      return reply;
    } catch (const std::exception&) {
      return protocol::refusal(std::current_exception(), style_, command->usage());
    }
  }

  void announce(MatchId match, hall::Event event) {
    wire->send(protocol::render(hall::Delivery(match, {}, hall::News{{std::move(event)}}), style_));
  }

  Visit& visit() const {
    if (!visit_ || visit_->holder != this) throw hall::Refusal(hall::Reason::no_match);
    return *visit_;
  }

  Visit& visit_at(MatchId match) const {
    if (!visit_ || visit_->table->match != match) throw hall::Refusal(hall::AboutMatch::no_such_match, match);
    return visit();
  }

  // Before the start, in a mode that `fits`.
  Visit& room(bool (*fits)(const game::Rules&)) const {
    if (visit().playing()) throw hall::Refusal(hall::Reason::not_open);
    if (!fits(visit_->rules())) throw hall::Refusal(hall::WrongMode{std::string(visit_->rules().name)});
    return *visit_;
  }

  Answer sign_in(std::string_view name, bool guest, bool returning) {
    life_.name = name;
    life_.guest = guest;
    signed_in_ = true;
    hall::SignedIn player{life_.name, system_random().hex(16), guest};
    const Visit* next = life_.visit.get();
    if (returning && next != nullptr && next->stage() != Visit::Stage::absent && !next->finished()) {
      hold_seat();
      visit_->come_back();
      player.seat = next->whereabouts();
    }
    return protocol::sign_in_reply(player);
  }

  Answer on_guest(Arguments& /*arguments*/) { return sign_in("guest-1", true, false); }
  Answer on_resume(Arguments& /*arguments*/) { return sign_in(life_.name, life_.guest, true); }
  Answer on_login(Arguments& arguments) { return sign_in(excerpt(arguments.any_word("NAME")), false, true); }
  Answer on_program(Arguments& /*arguments*/) { return ok({{"name", life_.name}, {"program", true}}); }

  Answer on_set(Arguments& arguments) {
    style_ = protocol::take_style(arguments, style_);
    if (const auto challenges = arguments.option("challenges"))
      takes_challenges_ = lower(*challenges) != "off";
    eager = competing_ || takes_challenges_;
    return ok({{"draw", style_.draw ? "on" : "off"},
               {"lang", code_of(style_.language)},
               {"seats", arguments.integer_option("seats", 1, hall::Session::most_live_seats).value_or(1)},
               {"shared", arguments.choice_option("shared", {"off", "on"}) == 1 ? "on" : "off"},
               {"challenges", takes_challenges_ ? "on" : protocol::Value()}});
  }

  Answer on_help(Arguments& arguments) { return protocol::help_reply(arguments); }
  Answer on_modes(Arguments& arguments) { return protocol::modes_reply(arguments); }
  Answer on_quit(Arguments& /*arguments*/) { return Reply{.outcome = Reply::Outcome::goodbye}; }

  // The others come at once, unless it means to call so many computer players first.
  Answer sit(bool in_private, int bots_to_call = 0) {
    if (holds_a_seat()) throw hall::Refusal(hall::AboutMatch::busy, visit_->table->match);
    if (!seat_is_free()) return std::nullopt;
    hold_seat();
    visit_->sit(life_.name, in_private);
    visit_->bots_to_call = bots_to_call;
    Reply reply = protocol::seated(visit_->whereabouts());
    if (bots_to_call == 0) fill_table();
    return reply;
  }

  void fill_table() {
    visit_->meet_the_others();
    if (visit_->rules().opening == Opening::when_full) visit_->get_ready();
  }

  const game::Rules& note_mode(const game::Rules& asked) {
    if (life_.visit && asked.name != life_.visit->rules().name)
      life_.dossier.note([&](Findings& findings) { findings.other_mode = asked.name; });
    return asked;
  }

  const game::Rules& take_mode(Arguments& arguments) {
    protocol::take_rule_options(arguments);
    for (const char* key : {"clock", "pause"}) arguments.option(key);
    return note_mode(arguments.mode());
  }

  Answer on_find(Arguments& arguments) {
    take_mode(arguments);
    return sit(false);
  }

  Answer on_create(Arguments& arguments) {
    const game::Rules& mode = take_mode(arguments);
    const auto seats = arguments.empty() ? mode.usual_seats()
                                         : arguments.integer("SEATS", mode.fewest_seats, mode.most_seats);
    return sit(true, static_cast<int>(seats) - 1);
  }

  Answer on_solo(Arguments& /*arguments*/) {
    note_mode(game::solo);
    return holds_a_seat() ? protocol::seated(visit_->whereabouts()) : sit(false);
  }

  Answer on_join(Arguments& /*arguments*/) {
    return holds_a_seat() ? protocol::seated(visit_->whereabouts()) : sit(true);
  }

  Answer on_compete(Arguments& arguments) {
    const std::string which = lower(arguments.word("ID"));
    competing_.reset();
    if (which == "ladder") {
      competing_ = ladder;
    } else if (which != "off") {
      competing_ = TournamentId{
          Arguments(which, style_.language).integer("ID", 1, std::numeric_limits<std::int64_t>::max())};
    }
    eager = competing_ || takes_challenges_;
    if (!competing_ || !life_.visit) return ok();
    const hall::Whereabouts where = life_.visit->whereabouts();
    return ok({{"tournament", protocol::tournament_or_ladder(*competing_)},
               {"mode", where.rules.name},
               {"state", "playing"},
               {"clock", where.clock.count()}});
  }

  bool take_offered_seat() override {
    if (!signed_in_ || !seat_is_free()) return false;
    const hall::Whereabouts where = life_.visit->whereabouts();
    if (competing_) {
      announce(where.match, hall::Paired{*competing_, static_cast<int>(number(where.match)), 1, 1, 1});
      return sit(false).has_value();
    }
    if (std::exchange(invited_to_, where.match) == where.match) return false;
    announce(where.match,
             hall::Invited{
                 "arena", where.rules.name, where.seats, where.clock, {}, {}, game::if_custom(where.rules)});
    return true;
  }

  Answer on_classic(Arguments& /*arguments*/) {
    if (holds_a_seat()) throw hall::Refusal(hall::AboutMatch::busy, visit_->table->match);
    if (!life_.visit) return std::nullopt;
    const hall::Whereabouts where = life_.visit->whereabouts();
    if (note_mode(game::melee).name != where.rules.name)
      throw hall::Refusal(hall::WrongMode{std::string(where.rules.name)});
    handed_over = true;
    return ok({{"match", where.match}});
  }

  Answer on_bot(Arguments& /*arguments*/) {
    Visit& at = visit();
    // It may call more of them than the table has seats.
    const int called = std::min(++at.bots_called, at.table->seats() - 1);
    if (at.bots_called >= at.bots_to_call || at.rules().opening != Opening::when_full) fill_table();
    const hall::Whereabouts where = at.whereabouts();
    return ok({{"seat", called <= at.seat ? called - 1 : called},
               {"match", where.match},
               {"code", protocol::unless_empty(where.code)}});
  }

  Answer on_place(Arguments& arguments) {
    const auto ships = protocol::take_ships(arguments);
    room([](const game::Rules& rules) { return rules.fleet_can_be_placed; }).place(ships);
    return ok();
  }

  Answer on_ready(Arguments& /*arguments*/) {
    room([](const game::Rules& rules) { return rules.opening != Opening::when_full; }).get_ready();
    return ok();
  }

  Answer on_start(Arguments& /*arguments*/) {
    // With nobody else to wait for, its `ready` has started the match already.
    if (visit().playing() && visit_->rules().opening == Opening::on_order) return ok();
    room([](const game::Rules& rules) { return rules.opening == Opening::on_order; }).get_ready();
    return ok();
  }

  Answer on_leave(Arguments& /*arguments*/) {
    if (!holds_a_seat()) return ok();
    if (visit_->playing()) throw hall::Refusal(hall::AboutMatch::under_way, visit_->table->match);
    visit_->rise();
    return ok();
  }

  Answer on_fire(Arguments& arguments) {
    const auto [cells, round] = protocol::take_order(arguments);
    const auto moves_before = visit().chair().effort.moves;
    const auto volley = visit_->fire({cells.data(), cells.size()}, round);
    if (visit_->chair().effort.moves > moves_before) life_.requests = 0;
    return protocol::fired(volley);
  }

  Answer on_resign(Arguments& /*arguments*/) {
    if (!visit().playing()) throw hall::Refusal(hall::Reason::not_started);
    // A match may be lost that way, but a fleet that was to be sunk has not been.
    const bool was_to_sink = visit_->rules().one_sided || visit_->rules().solitary();
    visit_->table->take(game::Action::resign(visit_->seat));
    life_.left = was_to_sink;
    return ok();
  }

  Answer on_board(Arguments& /*arguments*/) { return protocol::board_reply(visit().scene()); }
  Answer on_replay(Arguments& arguments) {
    return protocol::replay_reply(visit_at(arguments.match()).story());
  }

  Answer on_open(Arguments& arguments) {
    const hall::Whereabouts where = visit_at(arguments.match()).whereabouts();
    Reply reply = protocol::seated(where);
    reply.end.add({{"state", protocol::to_text(where.stage)}});
    return reply;
  }

  Answer on_games(Arguments& /*arguments*/) {
    if (!holds_a_seat()) return protocol::games_reply({});
    const hall::Whereabouts where = visit_->whereabouts();
    return protocol::games_reply(
        {{where.match, std::string(where.rules.name), where.stage, visit_->seat, where.seats, visit_->names(),
          where.clock, where.code, visit_->due(), visit_->scene()->time_left, game::if_custom(where.rules)}});
  }

  protocol::Style style_;
  bool signed_in_ = false;
  std::optional<TournamentId> competing_;
  bool takes_challenges_ = false;
  MatchId invited_to_{};
};

}  // namespace

std::unique_ptr<Conversation> converse_in_text(std::shared_ptr<Wire> wire, Life& life) {
  return std::make_unique<TextConversation>(std::move(wire), life);
}

}  // namespace naval::arena
