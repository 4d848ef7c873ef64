#include "crowding.hpp"

#include <algorithm>
#include <set>

namespace naval::bot {

Crowding::Crowding(bool touch) {
  static const std::array<Footprints, 2> by_touch{trace_all(false), trace_all(true)};
  footprints_ = &by_touch.at(touch ? 1 : 0);
}

Crowding::Footprints Crowding::trace_all(bool touch) {
  Footprints all;
  for (int shape = 1; shape < shape_count; ++shape) {
    for (const game::Form& form : game::forms_of(static_cast<game::Shape>(shape))) {
      all[shape].push_back(trace(form.cells, touch));
    }
  }
  return all;
}

Crowding::Parts Crowding::trace(game::Ship ship, bool touch) {
  std::set<int> covered;
  for (const game::Cell cell : ship) {
    const int at = point_of(cell);
    covered.insert(at);
    if (!touch) covered.insert({at + 1, at + side, at + side + 1});
  }
  Parts parts;
  for (const int at : covered) {
    const bool across = covered.contains(at + 1);
    const bool down = covered.contains(at + side);
    parts.push_back(point * points + at);
    if (across) parts.push_back(joint_across * points + at);
    if (down) parts.push_back(joint_down * points + at);
    if (across && down && covered.contains(at + side + 1)) parts.push_back(square * points + at);
  }
  return parts;
}

void Crowding::add(const Place& place, double chance) {
  float* from_corner = &taken_[point_of(place.corner)];
  for (const int part : parts_of(place)) from_corner[part] += static_cast<float>(chance);
}

void Crowding::add(const Crowding& other, double share) {
  for (int part = 0; part < kinds * points; ++part) {
    taken_[part] += static_cast<float>(share) * other.taken_[part];
  }
}

std::vector<double> Crowding::room_for(std::span<const Spot> spots) const {
  constexpr float least = 1e-3F;  // these are estimates, and must never rule a place out
  std::array<float, kinds * points> factors;
  for (int part = 0; part < kinds * points; ++part) factors[part] = std::max(least, 1 - taken_[part]);
  for (int part = joint_across * points; part < kinds * points; ++part) factors[part] = 1 / factors[part];

  std::vector<double> rooms;
  rooms.reserve(spots.size());
  for (const Spot& spot : spots) {
    const float* from_corner = &factors[point_of(spot.place->corner)];
    double room = 1;
    for (const int part : parts_of(*spot.place)) room *= from_corner[part];
    rooms.push_back(std::min(room, 1.0));
  }
  return rooms;
}

}  // namespace naval::bot
