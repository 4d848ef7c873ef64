#include "naval/hall/events.hpp"

#include "naval/base/overloaded.hpp"

namespace naval::hall {

void add_reports(News& news, game::Reports reports, const std::string& salt, Counted counted) {
  news.reserve(news.size() + reports.size());
  const Overloaded told{
      [&](game::Over& over) -> Event {
        return Revealed{std::move(over), salt, counted};
      },
      [](auto& other) -> Event { return std::move(other); },
  };
  for (game::Report& report : reports) news.push_back({std::visit(told, report.event), report.only_for});
}

}  // namespace naval::hall
