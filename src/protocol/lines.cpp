#include "lines.hpp"

#include "events.hpp"
#include "marks.hpp"
#include "narration.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::protocol {
namespace {

void append_line(std::string& text, std::string_view mark, const Record& record) {
  FieldWriter writer(text.append(mark).append(record.kind));
  for (const Field& field : record.fields) {
    if (const auto* integer = get_if<std::int64_t>(&field.value)) {
      writer.add(field.key, *integer);
    } else if (const auto* words = get_if<std::string>(&field.value)) {
      writer.add(field.key, *words);
    } else if (field.present()) {
      writer.add(field.key, to_text(field.value));
    }
  }
  writer.end_line();
}

}  // namespace

std::string render(const Reply& reply, Style style, const hall::ProgramNames& programs) {
  std::string text;
  for (const Record& row : reply.rows) append_line(text, "= ", row);
  Prose prose(text, style.language, programs);
  if (reply.tell && (style.draw || reply.outcome == Reply::Outcome::help)) reply.tell(prose, reply);
  append_line(text, reply.outcome == Reply::Outcome::refused ? "err " : "ok ", reply.end);
  return text;
}

std::string render(const hall::Delivery& delivery, Style style, const hall::ProgramNames& programs) {
  std::string text;
  text.reserve(128);  // a shot and the next turn
  for (const hall::Event* event : delivery.events) {
    Record record = to_record(*event, delivery, style.language);
    mark_programs(record, programs);
    append_line(text, "* ", record);
  }
  Prose prose(text, style.language, programs);
  // Drawing may have been turned on since the hall asked whether a scene was wanted.
  if (style.draw && (delivery.scene != nullptr || !delivery.subscribed)) narrate(prose, delivery);
  return text;
}

std::string render(const Record& event) {
  std::string text;
  append_line(text, "* ", event);
  return text;
}

}  // namespace naval::protocol
