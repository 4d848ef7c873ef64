// naval-bench relay: the least that a server with a thread for each connection can do. It pairs connections
// as they come, and answers each shot with lines as long as navald's, without rules or storage.
#include <fcntl.h>
#include <fmt/core.h>
#include <pthread.h>
#include <sys/socket.h>

#include <array>
#include <cstdio>
#include <memory>

#include "naval/bench/command.hpp"
#include "naval/net/sockets.hpp"

namespace naval::bench {
namespace {

struct RelaySeat {
  int own;
  int other;
  int seat;
};

void relay_send(int socket, std::string_view lines) {
  ::send(socket, lines.data(), lines.size(), MSG_NOSIGNAL);
}

void* relay_shots(void* given) {
  const std::unique_ptr<RelaySeat> at(static_cast<RelaySeat*>(given));
  const std::string events = fmt::format(
      "* shot match=1000 seat={} cell=D4 result=water points=5\n* turn match=1000 seat={} ms=600000 "
      "shots=1\n",
      at->seat, 1 - at->seat);
  const std::string reply = events + "ok fire\n";
  std::array<char, 256> request{};
  while (::recv(at->own, request.data(), request.size(), 0) > 0) {
    // The reply first: it must not be overtaken by the news of the opponent's answer.
    relay_send(at->own, reply);
    relay_send(at->other, events);
  }
  return nullptr;
}

int run_relay(const ReadFlags& read_flags) {
  read_flags({});

  const net::Listeners listeners = net::listen_tcp({"127.0.0.1"}, 0);
  const int listener = listeners.sockets.at(0).get();
  ::fcntl(listener, F_SETFL, 0);
  fmt::print("ready port={}\n", listeners.port);
  std::fflush(stdout);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{256} << 10);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  for (;;) {
    const std::array pair{::accept(listener, nullptr, nullptr), ::accept(listener, nullptr, nullptr)};
    if (pair[0] < 0 || pair[1] < 0) throw_errno("cannot accept a connection");
    for (const int seat : {1, 0}) {
      relay_send(pair.at(seat), fmt::format("* started seat={}\n* turn seat=0\n", seat));
      pthread_t thread{};
      if (pthread_create(&thread, &attributes, relay_shots,
                         new RelaySeat{pair.at(seat), pair.at(1 - seat), seat}) != 0) {
        throw std::runtime_error("cannot start a thread");
      }
    }
  }
}

const Command relay_command{"relay", "Serve as the bare baseline; load starts this itself", run_relay};

}  // namespace
}  // namespace naval::bench
