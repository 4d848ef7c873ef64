// Boards and tables for a person with nothing but a terminal.
#pragma once

#include "lines.hpp"
#include "naval/hall/link.hpp"

namespace naval::protocol {

// The boards with their labels and legend, and the score.
void draw_scene(Lines& lines, const hall::Scene& scene);

// Whose move it is, or what there is to type next.
void draw_prompt(Lines& lines, const hall::Scene& scene);

void draw_high_scores(Lines& lines, const std::vector<store::HighScore>& table);

// As in "1 point" and "2 points".
std::string counted(Language language, std::int64_t count, Phrase one, Phrase several);
std::string points_text(Language language, int points);
std::string shots_text(Language language, int shots);

}  // namespace naval::protocol
