#include "naval/net/bell.hpp"

#include <sys/eventfd.h>

namespace naval::net {

Bell::Bell() : event_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!event_) throw_errno("cannot make an eventfd");
}

void Bell::ring() const {
  ::eventfd_write(event_.get(), 1);
}

void Bell::silence() const {
  eventfd_t rings = 0;
  ::eventfd_read(event_.get(), &rings);
}

}  // namespace naval::net
