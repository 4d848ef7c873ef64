// One connection of the text protocol, from its greeting to its end.
#include "naval/protocol/text.hpp"

#include <array>

#include "commands.hpp"
#include "errors.hpp"
#include "naval/base/stack.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::protocol {
namespace {

constexpr std::chrono::minutes longest_silence_before_signing_in{5};

class Conversation {
 public:
  Conversation(std::shared_ptr<TextLink> link, hall::Hall& hall)
      : hall_(hall),
        link_(std::move(link)),
        session_{link_, link_->stream().connection().peer().origin().text()} {}

  ~Conversation() {
    link_->wait_for_reply();
    stop_idle_timer();
    hall_.accounts.disconnect(session_, [this] { return link_->stream().connection().all_arrived(); });
  }
  Conversation(const Conversation&) = delete;

  void run() {
    start_idle_timer();
    greet();
    while (const auto line = link_->stream().read_line()) {
      link_->wait_for_reply();
      stop_idle_timer();
      link_->owe_reply();
      // A shot needs little stack, and is the one request that is too frequent for a system call more.
      if (!answer(*line)) release_unused_stack();
    }
  }

 private:
  void greet() {
    Lines lines(link_->style());
    lines.event("hello")
        .add("protocol", 1)
        .add("server", "naval/" NAVAL_VERSION)
        .add("hint", "Type help, or guest and then solo.")
        .add("dica", "Para português, digite set lang=pt");
    link_->stream().send(lines.text());
  }

  // True for a shot that the rules are dealing with.
  bool answer(std::string_view line) {
    std::string_view arguments = line;
    const std::string_view word = take_word(arguments);
    const bool bare_cell = looks_like_cell(word.substr(0, word.find(',')));
    const Found found = find_command(bare_cell ? "fire" : lower(word));
    if (found.command == nullptr) {
      refuse_unknown(word);
      return false;
    }

    const Style style = link_->style();
    Request request{
        hall_,       session_, *link_, *found.command, {bare_cell ? line : arguments, style.language},
        Lines(style)};
    if (found.topic->gathers) link_->stream().connection().hold();
    try {
      if (found.command->rights == Command::Rights::signed_in && !session_.player)
        throw hall::Refusal(hall::Reason::sign_in);
      if (!is_utf8(line))
        throw BadRequest(request.lines.in_language({"The line is not UTF-8.", "A linha não está em UTF-8."}));
      found.command->handle(request);
    } catch (const std::exception&) {
      request.lines = Lines(style);
      write_error(request.lines, std::current_exception(), found.command->usage);
    }
    start_idle_timer();
    const bool shot = request.replied && found.command->name == "fire";
    if (!request.replied) request.reply_now();
    return shot;
  }

  void refuse_unknown(std::string_view word) {
    const std::string suggestion = suggest_command(word);
    Lines lines(link_->style());
    lines.err("unknown-command")
        .add("suggestion", suggestion)
        .add("text", suggestion == "help"
                         ? phrase(lines.language(), "There is no command '{}'. Type help.",
                                  "O comando '{}' não existe. Digite help.", excerpt(word))
                         : phrase(lines.language(), "There is no command '{}'. Did you mean {}?",
                                  "O comando '{}' não existe. Quis dizer {}?", excerpt(word), suggestion));
    start_idle_timer();
    link_->reply(lines);
  }

  void start_idle_timer() {
    if (session_.player) return;
    idle_timer_ = hall_.services.scheduler.after(longest_silence_before_signing_in,
                                                 [link = link_] { link->dismiss(hall::Dismissal::idle); });
  }

  void stop_idle_timer() {
    if (idle_timer_) hall_.services.scheduler.cancel(*std::exchange(idle_timer_, std::nullopt));
  }

  hall::Hall& hall_;
  std::shared_ptr<TextLink> link_;
  hall::Session session_;
  std::optional<Scheduler::Timer> idle_timer_;
};

}  // namespace

void serve_text(std::shared_ptr<net::LineStream> stream, hall::Hall& hall, bool draw) {
  Conversation(std::make_shared<TextLink>(std::move(stream), Style{.draw = draw}), hall).run();
}

std::string text_farewell(net::Farewell why) {
  constexpr std::array reasons{"full", "slow", "too-long", "shutdown", "banned"};
  return bye_line(reasons.at(static_cast<std::size_t>(why)));
}

}  // namespace naval::protocol
