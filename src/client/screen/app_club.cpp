// The full screen in a club: reports, measures, and the way in for a guest.
#include "app.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {

void App::ask_whom_to_report() {
  std::string likeliest = last_speaker();
  for (const Match::Player& player : session_.match()->players) {
    if (likeliest.empty() && player.name != session_.name() && !player.name.starts_with("bot-"))
      likeliest = player.name;
  }
  ask(tr(language_, "Report:"), [this](const std::string& who) { ask_why_to_report(who); });
  question_->field.text = likeliest;
}

void App::ask_why_to_report(const std::string& who, const std::string& draft) {
  ask(tr(language_, "Why report {name}?", excerpt(who)), [this, who](const std::string& reason) {
    session_.report(who, reason, [=, this](bool done, const std::string& words) {
      if (done) return inform(words);
      complain(words);
      if (!question_) ask_why_to_report(who, reason);
    });
  });
  question_->field.text = draft;
}

void App::show_refusal(const Reply& reply, std::function<void()> again) {
  if (!is_for_members(reply)) return complain(why_refused(language_, reply));
  session_.refresh_site();
  open(sign_in_screen(*this, std::move(again)));
  inform(tr(language_, "Only members can play here."));
}

void App::on_measure(const std::string& text) {
  constexpr std::size_t most_kept = 100;
  if (measures_.size() < most_kept) measures_.push_back(text);
  on_announcement(text);
}

// A notice goes by itself, and a page does not. It waits while a clock is running, or something is being
// asked.
void App::show_measures() {
  const auto& match = session_.match();
  if (measures_.empty() || screens_.empty() || question_ || !session_.idle() ||
      (match && match->live() && match->in_play()))
    return;
  if (notice_.text == measures_.back()) notice_ = {};
  open(text_screen(*this, tr(language_, "From the moderators"), std::exchange(measures_, {})));
}

}  // namespace naval::client
