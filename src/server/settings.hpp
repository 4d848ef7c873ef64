// The one list of what can be set, whether by a flag, a variable or the config file.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "naval/server/options.hpp"

namespace naval::server {

// Its text completes "NAME must be ".
struct BadSetting : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Setting {
  enum class Form { one, list, yes_or_no };

  std::string name;  // as in max-rate
  std::string type;  // as --help shows it
  std::string help;
  Form form = Form::one;
  // A list is given whole, with commas, and takes the place of what was there. Throws BadSetting.
  std::function<void(const std::string&)> take;
  std::function<std::string()> show;
  bool adjustable = false;  // while the server runs
};

// They read and change `options`.
std::vector<Setting> settings_of(Options& options);

}  // namespace naval::server
