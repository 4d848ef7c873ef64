#include "naval/store/objection.hpp"

#include <fmt/core.h>

#include <array>

#include "naval/base/unicode.hpp"

namespace naval::store {
namespace {

constexpr auto objection_lines = std::to_array<std::string_view>({
    "{} is not a moderator",
    "{} is a moderator",
    "there is no player called '{}'",
    "{} is not banned",
    "{} is not muted",
    "{} has no standing",
    "match {} has no score: only a finished solo has one, until it is removed",
    "there is no tournament {}",
    "tournament {} has already ended",
    "there is no report {}, or it is about somebody else",
    "report {} is already closed",
    "the name {} is taken, or looks too much like one that is",
    "a reason is one line of up to 300 characters, in UTF-8 and without control characters",
});
static_assert(objection_lines.size() == Objection::bad_reason + 1);

}  // namespace

Objection::Objection(Why why, std::string_view subject)
    : std::runtime_error(fmt::format(fmt::runtime(objection_lines.at(why)), excerpt(subject))),
      why(why),
      subject(excerpt(subject)) {}

}  // namespace naval::store
