// The browser client's files, as answers to requests.
#pragma once

#include "naval/net/http.hpp"

namespace naval::server {

// A file by its path, or the page, in the visitor's language, for any of the addresses that it draws.
net::HttpResponse client_response(const net::HttpRequest& request, std::string_view base_path);

bool is_client_file(const net::HttpRequest& request);

}  // namespace naval::server
