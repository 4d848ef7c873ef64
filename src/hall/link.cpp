#include "naval/hall/link.hpp"

#include <algorithm>

namespace naval::hall {

std::string Scene::name_of(Seat seat) const {
  const auto found = std::ranges::find(seats, seat, &Nameplate::seat);
  return found == seats.end() ? "" : found->name;
}

Delivery::Delivery(MatchId match, game::Viewer seat, std::shared_ptr<const News> news)
    : match(match), seat(seat), news_(std::move(news)) {
  for (const NewsItem& item : *news_) {
    if (!item.only_for || item.only_for == seat) events.push_back(&item.event);
  }
}

}  // namespace naval::hall
