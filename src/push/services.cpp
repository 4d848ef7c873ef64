#include "naval/push/services.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::push {
namespace {

struct Site {
  std::string scheme;
  std::string authority;
};

Site site_of(std::string_view text) {
  const auto mark = text.find("://");
  if (mark == std::string_view::npos) return {"https", lower(text)};
  return {lower(text.substr(0, mark)), lower(text.substr(mark + 3))};
}

bool is_host_name(std::string_view text) {
  return !text.empty() && !text.starts_with('.') && text.find("..") == std::string_view::npos &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string_view::npos;
}

// Empty unless it is a URL, and a plain one.
std::string origin_in(std::string_view url) {
  constexpr std::size_t longest_url = 2048;
  const auto mark = url.find("://");
  const auto plain = [](char each) { return each > ' ' && each <= '~' && each != '\\' && each != '#'; };
  if (mark == std::string_view::npos || url.size() > longest_url || !std::ranges::all_of(url, plain))
    return "";
  return lower(url.substr(0, url.find('/', mark + 3)));
}

bool allows(const Site& service, const Site& site) {
  if (service.scheme != site.scheme) return false;
  if (!service.authority.starts_with("*.")) return service.authority == site.authority;
  const std::string suffix = service.authority.substr(1);
  return site.authority.ends_with(suffix) &&
         is_host_name(site.authority.substr(0, site.authority.size() - suffix.size() + 1));
}

}  // namespace

bool is_service(std::string_view text) {
  const Site site = site_of(text);
  const auto authority = std::string_view(site.authority).substr(site.authority.starts_with("*.") ? 2 : 0);
  const auto colon = authority.find(':');
  const auto port = colon == std::string_view::npos ? 1 : parse_integer(authority.substr(colon + 1));
  return (site.scheme == "https" || site.scheme == "http") && is_host_name(authority.substr(0, colon)) &&
         port >= 1 && port <= 65535;
}

bool is_site_address(std::string_view text) {
  const std::string origin = origin_in(text);
  return is_service(origin) && origin.find('*') == std::string::npos;
}

std::optional<Destination> destination_of(std::string_view endpoint,
                                          const std::vector<std::string>& services) {
  const std::string origin = origin_in(endpoint);
  for (const std::string& service : services) {
    if (allows(site_of(service), site_of(origin))) return Destination{service, origin};
  }
  return std::nullopt;
}

}  // namespace naval::push
