#pragma once

#include "dossier.hpp"
#include "naval/arena/arena.hpp"

namespace naval::arena {

// The programs are the plan's players that cannot shoot, whose names are their commands. There is a dossier
// for each player.
std::unique_ptr<Host> host_programs(const Plan& plan, std::span<Dossier> dossiers, Patience patience);

}  // namespace naval::arena
