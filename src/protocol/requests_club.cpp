// What any player may ask of the club: who runs it, to hear a complaint, and what it keeps about them.
#include <limits>
#include <set>

#include "commands.hpp"
#include "naval/catalogue/moderation.hpp"
#include "naval/store/personal_data.hpp"
#include "requests_moderation.hpp"

namespace naval::protocol {
namespace {

void tell_site(Prose& prose, const Reply& reply) {
  const Record& site = reply.end;
  if (site.has("name")) prose.paragraph(site.text("name"));
  prose.sentence(get<bool>(site["guests"]) ? msgid("Guests may play here.")
                                           : msgid("Only members can play here."));
  if (site.text("sign_up") == "code") prose.sentence("Signing up needs the club's code.");
  if (site.text("sign_up") == "closed") prose.sentence("Signing up is closed.");
  if (site.has("contact")) prose.sentence("Contact: {contact}", site.text("contact"));
}

Reply on_site(Request& request) {
  request.arguments.finish();
  const hall::Settings& settings = request.hall.services.settings;
  return ok({{"name", unless_empty(settings.site_name.get())},
             {"contact", unless_empty(settings.contact.get())},
             {"guests", settings.guests.get()},
             {"sign_up", to_text(settings.sign_up.get())},
             {"chat_days", settings.chat_kept.get().count()},
             {"report_days", store::reports_kept.count()},
             {"log_days", store::acts_kept.count()}},
            tell_site);
}

Reply on_report(Request& request) {
  const auto name = request.arguments.word("NAME");
  const auto reason = request.arguments.rest("REASON");
  const store::PlayerReport report = request.hall.moderation.report(request.asker(), name, reason);
  return ok({{"report", report.id}, {"name", report.name}, {"lines", report.lines}},
            [](Prose& prose, const Reply& reply) {
              prose.sentence("The moderators have your report. To hear no more from {name}, block them.",
                             reply.end.text("name"));
            });
}

Record personal_record(const store::PersonalSection& section, const store::Row& row) {
  Record record{section.table};
  const auto keys = split(section.columns);
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (const auto* integer = get_if<std::int64_t>(&row[column])) record.add({{keys[column], *integer}});
    if (const auto* real = get_if<double>(&row[column])) record.add({{keys[column], Decimal{*real, 3}}});
    if (const auto* text = get_if<std::string>(&row[column])) record.add({{keys[column], *text}});
  }
  return record;
}

// A line does not tell the number 7 from somebody's word "7".
Texts keys_of_numbers(const std::vector<Record>& rows) {
  std::set<std::string> keys;
  for (const Record& row : rows) {
    for (const Field& field : row.fields) {
      if (!holds_alternative<std::string>(field.value)) keys.emplace(field.key);
    }
  }
  return {keys.begin(), keys.end()};
}

// A place in the data is its section and the rows to skip there, as one number.
Reply on_mydata(Request& request) {
  constexpr std::int64_t places_in_a_section = 1'000'000'000;
  constexpr std::size_t rows_that_fit_an_outbox = 300;
  const auto sections = store::personal_sections();
  const std::int64_t end = std::ssize(sections) * places_in_a_section;
  std::int64_t place = request.arguments.integer_option("from", 0, end).value_or(0);
  const PlayerId player = request.asker()->id;
  auto rows = request.hall.services.read_in_turn(request.session.origin, [&](store::Database& database) {
    std::vector<Record> page;
    while (place < end) {
      const store::PersonalSection& section = sections[place / places_in_a_section];
      for (const store::Row& row : section.rows(database, player, place % places_in_a_section,
                                                rows_that_fit_an_outbox - page.size())) {
        page.push_back(personal_record(section, row));
        ++place;
      }
      if (page.size() == rows_that_fit_an_outbox) break;
      place += places_in_a_section - place % places_in_a_section;
    }
    return page;
  });
  const auto tell = [](Prose& prose, const Reply& reply) {
    if (reply.end.has("next"))
      prose.sentence("There is more: type mydata from={next}", reply.end.text("next"));
  };
  const Texts numbers = keys_of_numbers(rows);
  return ok({{"sections", texts_of(sections, [](const auto& section) { return std::string(section.table); })},
             {"numbers", numbers},
             {"next", place < end ? Value(place) : Value()}},
            tell, std::move(rows));
}

constexpr auto club_commands = std::to_array<Command>({
    {"site", "", anyone, on_site, msgid("Says who may play here, and whom to write to."),
     "contact contato contacto club clube"},
    {"report", "NAME REASON", signed_in, on_report,
     msgid("Tells the moderators about a player, with the chat in which you heard them."), "denunciar abuse"},
    {"mydata", "[from=N]", signed_in, on_mydata, msgid("Lists all that this server keeps about you."),
     "data dados datos export privacy"},
    {"moderate", "VERB …", signed_in, on_moderate, help_for_moderators, "mod moderar ban reports"},
});

}  // namespace

constinit const Topic club_topic{msgid("topic", "Club"), club_commands};

}  // namespace naval::protocol
