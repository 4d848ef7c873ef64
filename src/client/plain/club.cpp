// Line mode in a club: who runs it, reports, and a moderator's requests.
#include "naval/base/text.hpp"
#include "naval/catalogue/moderation.hpp"
#include "shell.hpp"

namespace naval::client {

void Shell::tell_site() {
  for (const std::string& line : {session_.site().text("name"), describe_site(language_, session_.site())}) {
    if (!line.empty()) console_.print(line);
  }
}

Session::OnOutcome Shell::told() {
  return [this](bool, const std::string& words) { console_.print(words); };
}

void Shell::report(const std::string& arguments) {
  std::string_view reason = arguments;
  const std::string name(take_word(reason));
  if (!reason.empty()) return session_.report(name, reason, told());
  question_ = {name.empty() ? tr(language_, "Name: ") : tr(language_, "Reason") + ": ", false,
               [this, name](const std::string& answer) {
                 if (!answer.empty()) report(name.empty() ? answer : name + ' ' + answer);
               }};
}

void Shell::moderate(const std::string& arguments) {
  if (arguments.empty()) {
    const std::string usage = tr(language_, help_for_moderators);
    for (const auto line : split(usage, "\n")) console_.print(std::string(line));
    return;
  }
  const std::string request = "moderate " + arguments;
  const std::string verb = lower(split(arguments).front());
  if (verb == "reports" || verb == "log")
    return list(request, verb == "log" ? Listing::acts : Listing::reports);
  session_.ask(request, checked([this, verb](const Reply& reply) {
                 if (verb != "report") return console_.print(tr(language_, "Done."));
                 print(tabulate(language_, session_.modes(), Listing::reports, {&reply.end, 1}));
                 if (!reply.rows.empty())
                   print(tabulate(language_, session_.modes(), Listing::evidence, reply.rows));
                 if (reply.end.fields.has("withheld"))
                   console_.print(tr(
                       language_, "Lines from a match in which you have a seat are withheld until it ends."));
               }));
}

}  // namespace naval::client
