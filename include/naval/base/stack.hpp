#pragma once

namespace naval {

// Gives the system back the pages of this thread's stack that a deeper call touched and has left. With a
// thread for each connection, one page each is 40 MiB. The thread must have 64 KiB of stack to spare.
void release_unused_stack();

}  // namespace naval
