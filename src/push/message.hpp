#pragma once

#include "naval/base/clock.hpp"
#include "naval/base/language.hpp"
#include "naval/hall/nudge.hpp"
#include "naval/push/services.hpp"

namespace naval::push {

// A nudge on its way to one device.
struct Message {
  PlayerId player;
  MatchId match;
  std::string endpoint;
  Destination destination;
  std::string text;
  bool urgent = false;
  Instant lapses;
  int failures = 0;
};

// The JSON that src/web/service_worker.js shows.
std::string notification(const hall::Nudge& nudge, Language language);

// How long it is worth delivering.
Seconds lifetime(const hall::Nudge& nudge);

}  // namespace naval::push
