#include "control_client.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <system_error>

#include "folder.hpp"
#include "naval/base/text.hpp"
#include "naval/net/sockets.hpp"

namespace naval::admin {

std::optional<ControlClient> ControlClient::connect(const DataFolder& folder) {
  try {
    return ControlClient(net::connect_local(folder.control_socket()));
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::no_such_file_or_directory ||
        failure.code() == std::errc::connection_refused)
      return std::nullopt;
    require_database(folder);  // which may know a plainer cause
    throw;
  }
}

ControlClient ControlClient::require(const DataFolder& folder) {
  if (auto client = connect(folder)) return std::move(*client);
  require_database(folder);
  throw std::runtime_error("the server of " + folder.path.string() + " is not running");
}

ControlClient::Answer ControlClient::ask(std::string line) {
  line += '\n';
  // If the server has hung up, the reading says why.
  ::send(socket_.get(), line.data(), line.size(), MSG_NOSIGNAL);
  for (Answer answer;;) {
    const std::string text = read_line();
    std::string_view rest = text;
    const std::string_view mark = take_word(rest);
    if (mark == "err") throw std::runtime_error(std::string(Fields(rest).text("text")));
    if (mark == "ok") return {std::move(answer.rows), Fields(rest)};
    answer.rows.emplace_back(rest);
  }
}

std::vector<Fields> ControlClient::visitors() {
  std::vector<Fields> all;
  for (auto page = ask("who"); !page.rows.empty();
       page = ask("who after=" + std::string(all.back().text("id"))))
    all.insert(all.end(), page.rows.begin(), page.rows.end());
  return all;
}

std::string ControlClient::read_line() {
  constexpr int patience_in_ms = 60'000;
  while (unread_.find('\n') == std::string::npos) {
    pollfd input{.fd = socket_.get(), .events = POLLIN};
    if (::poll(&input, 1, patience_in_ms) == 0)
      throw std::runtime_error("the server has not answered for a minute");
    std::array<char, 4096> buffer{};
    const ssize_t count = ::recv(socket_.get(), buffer.data(), buffer.size(), 0);
    if (count <= 0) throw std::runtime_error("the server stopped before it answered");
    unread_.append(buffer.data(), count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace naval::admin
