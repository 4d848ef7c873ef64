// Boards and tables for a person with nothing but a terminal.
#pragma once

#include "naval/base/names.hpp"
#include "naval/hall/link.hpp"
#include "prose.hpp"

namespace naval::protocol {

// The boards with their labels and legend, and the score.
void draw_scene(Prose& prose, const hall::Scene& scene);

// Whose move it is, or what there is to type next.
void draw_prompt(Prose& prose, const hall::Scene& scene);

void draw_high_scores(Prose& prose, const std::vector<Record>& rows);

std::string time_text(Language language, Millis time);
std::string points_text(Language language, int points);
std::string shots_text(Language language, int shots);

}  // namespace naval::protocol
