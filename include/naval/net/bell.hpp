#pragma once

#include "naval/base/files.hpp"

namespace naval::net {

// Wakes a thread that is waiting for sockets.
class Bell {
 public:
  Bell();
  void ring() const;
  void silence() const;
  int descriptor() const { return event_.get(); }

 private:
  Descriptor event_;
};

}  // namespace naval::net
