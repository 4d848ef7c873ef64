#include "naval/hall/transcript.hpp"

#include "naval/game/replay.hpp"

namespace naval::hall {

game::Reports Transcript::reports() const {
  return game::replay(party.rules(), layout, actions).reports;
}

Delivery Transcript::retell(game::Viewer viewer) const {
  game::Reports all = reports();
  auto end = std::make_shared<const Scene>(
      Scene{.match = party.id,
            .stage = over ? Stage::over : Stage::playing,
            .view = std::make_shared<const game::View>(party.rules(), party.seats, viewer, all),
            .seats = party.nameplates(),
            .code = party.code_for(viewer),
            .tournament = party.terms.tournament});
  if (over) {
    for (game::Report& report : all) report.only_for.reset();
  }
  News story{{started}};
  add_reports(story, std::move(all), salt, counted);
  if (const auto rating = viewer ? party.sitters.at(*viewer).rating : std::nullopt)
    story.push_back({Rated{party.rules().name, *rating}});
  Delivery delivery(party.id, viewer, std::move(story));
  delivery.scene = std::move(end);
  return delivery;
}

}  // namespace naval::hall
