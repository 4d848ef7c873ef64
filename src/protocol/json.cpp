#include "json.hpp"

#include <nlohmann/json.hpp>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/protocol/showcase.hpp"

namespace naval::protocol {
namespace {

using Json = nlohmann::ordered_json;

Json with_fields(Json object, const Record& record) {
  for (const Field& field : record.fields) {
    if (!field.present()) continue;
    object[std::string(field.key)] =
        std::visit(Overloaded{[](std::monostate) { return Json(); },
                              [](Decimal decimal) { return Json::parse(to_text(decimal)); },
                              [](Timestamp time) { return Json(iso_time(time)); },
                              [](const auto& other) { return Json(other); }},
                   field.value);
  }
  return object;
}

}  // namespace

std::string json_of(const Reply& reply) {
  const bool refused = reply.outcome == Reply::Outcome::refused;
  Json object = with_fields(refused ? Json{{"error", reply.end.kind}} : Json::object(), reply.end);
  if (!refused) object["rows"] = Json::array();
  for (const Record& row : reply.rows) object["rows"].push_back(with_fields({{"kind", row.kind}}, row));
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

net::HttpResponse json_response(int status, std::string body) {
  return {status, {{"Content-Type", "application/json"}}, std::move(body)};
}

net::HttpResponse as_api_refusal(net::HttpResponse plain) {
  const int status = plain.status;
  const std::string_view code = status == 403 ? "banned" : (status == 503 ? "unavailable" : "bad-request");
  net::HttpResponse response = json_response(
      status,
      json_of({.end = {code, {{"text", trim(plain.body, "\n")}}}, .outcome = Reply::Outcome::refused}));
  std::erase_if(plain.headers, [](const auto& header) { return header.first == "Content-Type"; });
  response.headers.insert(response.headers.end(), plain.headers.begin(), plain.headers.end());
  return response;
}

}  // namespace naval::protocol
