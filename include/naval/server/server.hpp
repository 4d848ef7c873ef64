#pragma once

#include <memory>
#include <optional>

#include "naval/base/running_clock.hpp"
#include "naval/server/options.hpp"

namespace naval::server {

// The whole server. It serves from its construction until its destruction, which tells every client.
class Server {
 public:
  struct Ports {
    std::optional<int> text;
    std::optional<int> classic;
    std::optional<int> http;
  };

  // A fault throws an exception whose text is one clear line, FolderHeld among them, and changes nothing.
  explicit Server(const Options& options, const Clock& clock = running_clock());
  ~Server();

  const Ports& ports() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace naval::server
