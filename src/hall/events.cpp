#include "naval/hall/events.hpp"

#include "naval/base/overloaded.hpp"

namespace naval::hall {

Event told(game::Event event, const std::string& salt) {
  return std::visit(Overloaded{
                        [&](game::Over& over) -> Event {
                          return Revealed{std::move(over), salt};
                        },
                        [](auto& other) -> Event { return std::move(other); },
                    },
                    event);
}

}  // namespace naval::hall
