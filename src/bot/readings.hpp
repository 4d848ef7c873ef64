// Chances from the ways in which the ships afloat can lie together: from all of them, or a fair sample.
// `effort` is about how many times a spot may be tried.
#pragma once

#include <span>

#include "naval/bot/spots.hpp"

namespace naval::bot {

// Puts ships over the hits alone. Each spot comes with the odds that a given ship lies there rather than
// anywhere in the open, and leaves with its chance.
void read_wounds(const Chart& chart, std::span<Spot> wounded, int effort);

// Puts every ship somewhere. False if the effort is too little for that.
bool read_fleets(const Chart& chart, std::span<Spot> spots, int effort);

}  // namespace naval::bot
