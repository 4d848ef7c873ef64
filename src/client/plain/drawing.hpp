// Matches as lines of plain text.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "naval/client/words.hpp"

namespace naval::client {

using Lines = std::vector<std::string>;

Lines draw_grid(const game::View& view, const game::Board& board, const game::Layout* revealed = nullptr);

// The boards and the scores, or who is seated and one's own fleet. After the end, the whole layout.
Lines draw_match(Language language, const Match& match);
std::string legend_line(Language language, const Match& match);
std::string said_line(const Match& match, const Match::Said& said);
// The player's latest shot or salvo, and all that has happened after it.
Lines since_own_shot(Language language, const Match& match);

// After the order that `ok` answers.
Lines solo_result(Language language, const Message& ok, const game::View& view);
// Why each cell of the order that is not among the events which it caused was ignored.
Lines ignored_cells(Language language, std::string_view order, const game::View& view,
                    std::size_t events_before);

// Every shot, with the coach's word on it if there is an analysis, and then the end.
Lines tell_record(Language language, const Match& record, std::span<const Message> analysis);

}  // namespace naval::client
