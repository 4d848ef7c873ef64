// Replies as the API's JSON.
#pragma once

#include "naval/net/http.hpp"
#include "record.hpp"

namespace naval::protocol {

std::string json_of(const Reply& reply);
net::HttpResponse json_response(int status, std::string body);

}  // namespace naval::protocol
