#pragma once

#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// For each cell of a `melee`, how many pieces the viewer's bomb may be expected to destroy there.
//
// Each opponent's map is weighed over every fleet that can be dealt. Water may be a piece that a third player
// destroyed first, and the viewer's own damage and the public points tell where that can have happened.
CellMap expected_pieces(const game::View& view);

}  // namespace naval::bot
