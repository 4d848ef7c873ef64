#pragma once

#include <span>

#include "naval/bot/spots.hpp"

namespace naval::bot {

// Where some ships probably are, kept so as to tell how likely they are to leave a place free.
//
// Two ships clash when their footprints meet. A footprint is a ship's cells or, where ships may not touch,
// their corners. It is made of points, joints between two points, and squares of four. Whatever two
// footprints share has one more point or square than it has joints, so dividing by the joints counts each
// clash once. (This is the lattice fundamental measure theory of Lafuente and Cuesta.)
class Crowding {
 public:
  explicit Crowding(bool touch);

  void clear() { taken_ = {}; }
  void add(const Place& place, double chance);
  void add(const Crowding& other, double share);

  // For each spot, the chance that these ships leave it free.
  std::vector<double> room_for(std::span<const Spot> spots) const;

 private:
  static constexpr int side = game::largest_side + 1;
  static constexpr int points = side * side;
  enum Kind { point, square, joint_across, joint_down, kinds };
  using Parts = std::vector<int>;
  using Footprints = ByShape<std::vector<Parts>>;  // in the corner, by rotation

  static Footprints trace_all(bool touch);
  static Parts trace(game::Ship ship, bool touch);
  static int point_of(game::Cell cell) { return cell.row * side + cell.col; }
  const Parts& parts_of(const Place& place) const { return (*footprints_)[place.shape][place.rotation]; }

  const Footprints* footprints_;
  std::array<float, kinds * points> taken_{};
};

}  // namespace naval::bot
