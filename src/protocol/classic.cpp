// One classic connection: it takes a seat, waits for the start, and turns pairs of numbers into bombs.
#include "naval/protocol/classic.hpp"

#include <array>
#include <deque>
#include <limits>

#include "classic_game.hpp"
#include "classic_lines.hpp"
#include "classic_link.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"
#include "origin.hpp"

namespace naval::protocol {
namespace {

constexpr std::string_view cannot_store = "servidor indisponível, tente de novo";

std::string_view why_no_seat(const hall::Refusal& refusal) {
  using enum hall::Reason;
  if (holds_alternative<hall::MembersOnly>(refusal.cause)) return "só para membros";
  if (refusal.is(classic_match_running)) return "jogo em andamento";
  if (refusal.is(too_many_matches)) return "servidor cheio";
  if (refusal.is(too_many_matches_from_here)) return "partidas demais deste endereço, tente mais tarde";
  return "conexões demais deste endereço, tente mais tarde";
}

class ClassicGame {
 public:
  ClassicGame(std::shared_ptr<net::PlainLineStream> stream, hall::Hall& hall, ClassicLink::Door door)
      : hall_(hall),
        stream_(std::move(stream)),
        link_(std::make_shared<ClassicLink>(stream_, door)),
        session_(std::make_shared<hall::Session>(link_, origin_of(stream_->connection()), false)) {}

  ~ClassicGame() {
    hall_.sign_ins.disconnect(*session_, [] { return true; });
  }
  ClassicGame(const ClassicGame&) = delete;

  void run_as_guest() {
    if (seat_a_guest() && wait_for_start()) play();
  }

  // Seats the player of a text connection, or has them wait for the tournament's next match, and then signs
  // that one out. If it throws, that one goes on as it was.
  MatchId take_over_from(hall::Session& text, std::optional<TournamentId> tournament) {
    hall::SignIns::accompany(text, *session_);
    link_->name_player(session_->player->name());
    if (tournament) hall_.tournaments.compete(hall::Asker(*session_), *tournament);
    const MatchId match = tournament ? MatchId{} : take_seat();
    hall_.sign_ins.disconnect(text, [] { return false; });
    stream_->connection().set_last_words(classic_farewell);
    return match;
  }

  void run_taken_over() {
    link_->open();
    if (wait_for_seat() && wait_for_start()) play();
  }

 private:
  using Kind = ClassicLine::Kind;

  // More than a whole match takes. Whatever follows waits in the socket.
  static constexpr std::size_t most_early_lines = 1000;
  static constexpr std::size_t most_early_bytes = 16 << 10;

  MatchId take_seat() {
    const hall::Asker asker(*session_);
    const hall::Settings& settings = hall_.services.settings;
    const game::Rules& rules = game::melee;
    if (settings.classic_practice)
      return hall_.seating.create(asker, {rules, rules.most_seats, settings.public_clock(rules)}).match;
    if (settings.classic_single)
      return hall_.matchmaker.find_unless_one_is_under_way(asker, rules, rules.most_seats).match;
    return hall_.matchmaker.find(asker, rules, rules.most_seats).match;
  }

  bool seat_a_guest() {
    try {
      hall_.accounts.add_guest(*session_);
      link_->name_player(session_->player->name());
      take_seat();
      return true;
    } catch (const hall::Refusal& refusal) {
      link_->turn_away(why_no_seat(refusal));
    } catch (const std::runtime_error&) {
      link_->turn_away(cannot_store);
    }
    return false;
  }

  // In a tournament it is kept, so that the program's author can find out why it lost.
  void refuse(std::string_view line, std::string_view reason) {
    if (session_->in_tournament)
      hall_.refused_lines.note(link_->match(), session_->player_id(), "classic", line, reason);
    link_->complain(reason);
  }

  // False if the client is gone first. What it sends ahead waits for the seat.
  bool wait_for_seat() {
    std::optional<std::string> first;
    while (link_->match() == MatchId{}) {
      if (!first) first = stream_->buffered_line();
      if (stream_->overflowed()) stream_->connection().dismiss(net::Farewell::too_long);
      if (!first && stream_->input_ended()) return false;
      const auto woken = stream_->connection().wait({.input = !first, .bell = &link_->bell()});
      if (woken == net::Connection::Ready::gone) return false;
      if (woken == net::Connection::Ready::input) stream_->receive();
    }
    if (first) take_before_start(*first);
    return true;
  }

  // False if the client is gone before the first round.
  bool wait_for_start() {
    net::Connection& connection = stream_->connection();
    while (link_->round() == 0) {
      const bool has_room = early_.size() < most_early_lines && early_bytes_ < most_early_bytes;
      if (const auto line = has_room ? stream_->buffered_line() : std::nullopt) {
        take_before_start(*line);
        continue;
      }
      if (stream_->overflowed()) connection.dismiss(net::Farewell::too_long);
      if (stream_->input_ended() && (!ready_ || early_.empty())) return false;
      const auto woken =
          connection.wait({.input = has_room && !stream_->input_ended(), .bell = &link_->bell()});
      if (woken == net::Connection::Ready::gone) return link_->round() > 0;
      if (woken == net::Connection::Ready::input) stream_->receive();
    }
    return true;
  }

  void take_before_start(const std::string& text) {
    link_->log_received(text);
    const ClassicLine line = parse_classic_line(text);
    if (line.kind == Kind::ready || line.kind == Kind::start) return get_ready(line.kind == Kind::start);
    if (line.kind == Kind::nonsense && early_.empty() && link_->round() == 0)
      return refuse(text, classic_not_ready);
    early_.push_back(text);
    early_bytes_ += text.size();
  }

  void get_ready(bool start) {
    try {
      const hall::Asker player(*session_);
      start ? hall_.seating.start(player) : hall_.seating.ready(player);
      ready_ = true;
    } catch (const hall::Refusal&) {
      // Said after the start, which is ignored.
    } catch (const std::runtime_error&) {
      link_->complain(cannot_store);
    }
  }

  // A line is taken only once the client has been asked, so what it sent ahead is answered in step.
  void play() {
    ClassicPair pair;
    while (link_->wait_for_round_after(round_bombed_)) {
      const auto text = next_line();
      if (!text) return;
      const auto [cell, refused, reason] = pair.take(*text);
      if (cell) bomb(*cell);
      if (!reason.empty()) refuse(refused, reason);
    }
  }

  std::optional<std::string> next_line() {
    if (early_.empty()) {
      auto line = stream_->read_line();
      if (line) link_->log_received(*line);
      return line;
    }
    std::string line = std::move(early_.front());
    early_.pop_front();
    return line;
  }

  void bomb(game::Cell cell) {
    try {
      // A pair that comes as the round ends counts for the next.
      while (!fire_in(link_->round(), cell)) {
      }
    } catch (const std::runtime_error&) {
      link_->complain(cannot_store);
    }
  }

  // False if that round is no longer running.
  bool fire_in(int round, game::Cell cell) {
    try {
      Completion fired;
      hall_.play.fire(*session_, {&cell, 1}, round,
                      [&](std::exception_ptr failure, const auto&) { fired.callback()(std::move(failure)); });
      fired.wait();
    } catch (const game::Refusal& refusal) {
      if (holds_alternative<game::WrongRound>(refusal.cause) && !stream_->connection().closing())
        return false;
    }
    round_bombed_ = round;
    return true;
  }

  hall::Hall& hall_;
  std::shared_ptr<net::PlainLineStream> stream_;
  std::shared_ptr<ClassicLink> link_;
  hall::SessionPtr session_;
  std::deque<std::string> early_;
  std::size_t early_bytes_ = 0;
  bool ready_ = false;
  int round_bombed_ = 0;
};

}  // namespace

void serve_classic(std::shared_ptr<net::PlainLineStream> stream, hall::Hall& hall) {
  ClassicGame(std::move(stream), hall, ClassicLink::Door::classic).run_as_guest();
}

Reply on_classic(Request& request) {
  std::optional<TournamentId> tournament;
  if (const auto id =
          request.arguments.integer_option("tournament", 1, std::numeric_limits<std::int64_t>::max()))
    tournament = TournamentId{*id};
  request.asker().require_no_live_match();
  auto stream = request.client.plain_stream();
  if (!stream) throw BadRequest(tr(request.language, "The classic protocol is not spoken over a WebSocket."));
  const auto game = std::make_shared<ClassicGame>(std::move(stream), request.hall, ClassicLink::Door::text);
  const MatchId match = game->take_over_from(request.session, tournament);
  request.client.sequel = [game] { game->run_taken_over(); };
  return {.end = {{}, {{"match", unless_empty(match)}, {"tournament", tournament}}},
          .outcome = Reply::Outcome::handover};
}

std::string classic_farewell(net::Farewell why) {
  constexpr std::array reasons{"servidor cheio", "o cliente não lê o que recebe", "linha longa demais",
                               "o servidor vai desligar", "banido deste servidor"};
  return classic_error(reasons.at(static_cast<std::size_t>(why)));
}

}  // namespace naval::protocol
