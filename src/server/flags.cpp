#include "flags.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <map>

#include "naval/base/config_file.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "settings.hpp"

namespace naval::server {
namespace {

void give(const Setting& setting, const std::string& value, const std::string& called) {
  try {
    setting.take(value);
  } catch (const BadSetting& fault) {
    throw std::runtime_error(fmt::format("{} must be {}", called, fault.what()));
  }
}

// CLI11's own reader is not used: it passes over unknown keys, cuts values at #, and beats the environment.
void take_config_file(const std::vector<Setting>& settings, const std::filesystem::path& file) {
  std::map<std::string, ConfigLine> seen;
  for (ConfigLine line : read_config_file(file)) {
    const auto setting = std::ranges::find(settings, line.key, &Setting::name);
    if (setting == settings.end()) {
      throw std::runtime_error(
          fmt::format("{}: there is no setting '{}' (see navald --help)", line.place, excerpt(line.key)));
    }
    if (const auto earlier = seen.find(line.key); earlier != seen.end()) {
      if (setting->form != Setting::Form::list) {
        throw std::runtime_error(
            fmt::format("{}: {} was already set, at {}", line.place, line.key, earlier->second.place));
      }
      line.value = earlier->second.value + ',' + line.value;
    }
    if (line.key == "data" && !line.value.empty()) line.value = path_in_config(file, line.value);
    give(*setting, line.value, fmt::format("{}: {}", line.place, line.key));
    seen[line.key] = line;
  }
}

void take_variables(const std::vector<Setting>& settings) {
  for (const Setting& setting : settings) {
    std::string variable = "NAVAL_";
    for (const char letter : setting.name)
      variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    if (const auto value = environment_variable(variable)) give(setting, *value, variable);
  }
}

void take_flags(const std::vector<Setting>& settings, const CLI::App& app) {
  for (const Setting& setting : settings) {
    const auto& values = app.get_option("--" + setting.name)->results();
    if (values.empty()) continue;
    give(setting, setting.form == Setting::Form::list ? join(values) : values.back(), "--" + setting.name);
  }
}

// Values stay text here: CLI11's own conversion would take 010 as octal, and not say what is allowed.
void add_flag_for(CLI::App& app, const Setting& setting) {
  const std::string flag = "--" + setting.name;
  if (setting.form == Setting::Form::yes_or_no) {
    app.add_flag(flag, setting.help);
    return;
  }
  const std::string usual = setting.show();
  app.add_option(flag)
      ->description(usual.empty() ? setting.help : fmt::format("{} ({})", setting.help, usual))
      ->type_name(setting.type)
      ->allow_extra_args(setting.form == Setting::Form::list)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

}  // namespace

std::optional<Options> read_flags(int argc, char** argv) {
  Options options;
  const std::vector<Setting> settings = settings_of(options);
  CLI::App app("Naval's server: four games of Battleship for browsers, terminals, nc and programs.",
               "navald");
  app.footer(
      "A port of 0 takes any free one, and off closes that door. A limit of 0 lifts it.\n"
      "--max-rate 50 is also NAVAL_MAX_RATE=50, and max-rate = 50 in the config file; and so for the "
      "others.\n"
      "A flag beats a variable, which beats the file. SIGHUP reads the file again.");
  app.set_version_flag("--version", "navald " NAVAL_VERSION);
  std::string config = environment_variable("NAVAL_CONFIG").value_or("");
  app.add_option("--config", config, "A file of key = value lines")->type_name("FILE")->take_last();
  const CLI::Option* check = app.add_flag("--check-config")->description("Check the settings, and exit");
  const CLI::Option* print =
      app.add_flag("--print-config")->description("Check the settings, print them, and exit");
  for (const Setting& setting : settings) add_flag_for(app, setting);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    app.exit(asked);
    return std::nullopt;
  } catch (const CLI::ParseError& fault) {
    throw std::runtime_error(std::string(fault.what()) + " (see navald --help)");
  }
  if (!config.empty()) take_config_file(settings, config);
  take_variables(settings);
  take_flags(settings, app);
  if (options.hall.sign_up.get() == hall::SignUp::code && options.hall.sign_up_code.get().empty())
    throw std::runtime_error("sign-up = code needs a sign-up-code");
  if (options.data.path.empty()) options.data = DataFolder::usual();
  if (check->count() > 0) return std::nullopt;
  if (print->count() == 0) return options;
  for (const Setting& setting : settings) fmt::print("{}\n", trim(setting.name + " = " + setting.show()));
  return std::nullopt;
}

}  // namespace naval::server
