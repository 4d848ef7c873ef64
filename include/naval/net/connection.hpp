#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "naval/base/files.hpp"
#include "naval/base/mutex.hpp"
#include "naval/net/address.hpp"
#include "naval/net/bell.hpp"
#include "naval/net/headcount.hpp"
#include "naval/net/pump.hpp"

namespace naval::net {

// Why the transport itself ends a connection.
enum class Farewell { full, slow, too_long, shutdown, banned };

// The bytes that say so on one kind of connection.
using LastWords = std::string (*)(Farewell);

// A client's socket. Its own thread reads from it. Any thread may send, and a sender never waits: what the
// socket will not take goes to an outbox, and a client that lets too much pile up there is cut off.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  static constexpr std::size_t most_unread_bytes = 1 << 20;
  // While all connections together have this much, each may have only a little.
  static constexpr std::size_t most_unread_bytes_in_all = 64 << 20;
  static constexpr std::size_t few_unread_bytes = 64 << 10;

  Connection(Descriptor socket, Address peer, LastWords last_words, Pump& pump);

  const Address& peer() const { return peer_; }
  bool proxied() const { return proxied_; }
  // For the gate, before the connection is served: the peer is a proxy that speaks for this client.
  void stand_for(const Address& client) {
    peer_ = client;
    proxied_ = true;
  }
  int descriptor() const { return socket_.get(); }
  // For the log: no other connection of this process has it.
  std::uint32_t number() const { return number_; }
  bool closing() const { return closing_; }

  // For the connection's own thread.

  // Waits for input. Returns 0 at its end, and once the connection is closing.
  std::size_t receive(std::span<char> buffer);

  enum class Ready { input, bell, timeout, gone };
  struct Wanted {
    bool input = true;
    const Bell* bell = nullptr;
    std::optional<Millis> longest;
  };
  // After `input`, `receive` returns at once.
  Ready wait(const Wanted& wanted);

  // Closes, and waits a little for the peer to take what was sent and hang up. Closing a socket that has
  // unread input resets it, which could cost the peer our last words.
  void linger();

  // For any thread.

  void send(std::string_view bytes);
  // These bytes go as they are. In all that is sent after them, each LF becomes CR LF.
  void answer_telnet(std::string_view bytes);
  // What is sent from now until `release` goes out as one packet, with `last` at its end.
  void hold();
  void release(std::string_view last = {});

  // What was sent, and then `last`, still goes out. Nothing else does.
  void close(std::string_view last = {});
  void dismiss(Farewell why);
  void set_last_words(LastWords last_words) { last_words_ = last_words; }
  // Ends it now, and wakes its thread.
  void cut();

  // Whether the peer's system has confirmed all that was sent.
  bool all_arrived();

  // For the pump.
  void flush();

  // The gate sets these, for the connection's own thread.
  SharedPace* pace = nullptr;  // unless its address has no limit
  Purpose purpose = Purpose::playing;

 private:
  void put(std::string_view bytes) REQUIRES(mutex_);
  void put_exactly(std::string_view bytes) REQUIRES(mutex_);
  std::size_t write(std::string_view bytes) REQUIRES(mutex_);
  void drain_outbox() REQUIRES(mutex_);
  void count_unread() REQUIRES(mutex_);
  void begin_closing(std::string_view last) REQUIRES(mutex_);

  const Descriptor socket_;
  const std::uint32_t number_;
  Address peer_;
  bool proxied_ = false;
  Pump& pump_;
  std::atomic<LastWords> last_words_;
  std::atomic<bool> closing_ = false;

  Mutex mutex_;
  Condition drained_;
  std::string outbox_ GUARDED_BY(mutex_);
  bool held_ GUARDED_BY(mutex_) = false;
  bool telnet_ GUARDED_BY(mutex_) = false;
  bool pumping_ GUARDED_BY(mutex_) = false;  // the pump is waiting for room
  bool pumped_ GUARDED_BY(mutex_) = false;   // the pump knows of this socket
  bool broken_ GUARDED_BY(mutex_) = false;   // something that was sent is lost
  int unread_counted_ GUARDED_BY(mutex_) = 0;
  std::optional<Scheduler::Timer> cut_timer_ GUARDED_BY(mutex_);
};

}  // namespace naval::net
