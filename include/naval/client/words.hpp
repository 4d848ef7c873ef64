// What both front ends say.
#pragma once

#include <string>

#include "naval/base/language.hpp"
#include "naval/client/match.hpp"

namespace naval::client {

// A word of the protocol, such as a level, state or presence. One that is unknown stays as it is.
std::string term(Language language, std::string_view word);

// The server words some refusals twice: its `text` may name commands, and its `plain` does not.
std::string why_refused(Language language, const Reply& reply, std::string_view wording = "plain");

// In its two largest units, as in "2 days 5 h" or "12 min".
std::string describe_time(Language language, Millis time);
// Of a time as the server writes it.
std::string local_time(const std::string& iso);
// The server's words about a mute or a ban, which give its end in UTC.
std::string with_local_time(const Message& measure, std::string_view key);

// From the `ok` of `site`: who may play and sign up, if not everyone, and whom to write to.
std::string describe_site(Language language, const Message& site);
// Whether it was refused because guests may not play.
bool is_for_members(const Reply& reply);
bool lacks_code(const Reply& reply);

// Each is empty for what is not worth a line.
std::string describe(Language language, const Match& match, const game::Event& event);
std::string describe_table_event(Language language, const Match& match, const Message& event);
std::string describe_news(Language language, const Modes& modes, const Message& event);

// A duel's rules at a glance: the sea and the fleet, touching, and the shots.
std::vector<std::string> outline_rules(Language language, const game::Rules& rules);
// The title of the game that the fields tell of and, if its rules are its own, their outline.
std::string describe_game(Language language, const Modes& modes, const Fields& fields);
// The paragraphs, which for a custom match are its own.
std::vector<std::string> rules_of(Language language, const Match& match);

std::string describe_slow_room(Language language, const Match& match);

// For solo. `ok` is the answer to an order.
std::string describe_order(Language language, const Message& ok);
std::string describe_repeat(Language language, game::Cell cell);
std::string describe_total(Language language, game::Progress progress);
std::string describe_afloat(Language language, game::Progress progress);

// For an ended match.
std::string describe_outcome(Language language, const Match& match);
// The new rating, or that the match did not count, or nothing.
std::string describe_standing(Language language, const Match& match);

// From the `move` and `verdict` rows of `analyse`.
std::string describe_move(Language language, const Message& move);
std::string describe_salvo(Language language, std::span<const Message> moves);
std::string explain_verdicts(Language language);
std::string describe_verdict(Language language, const Match& match, const Message& verdict);

}  // namespace naval::client
