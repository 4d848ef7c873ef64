// Rows as a table, CSV, JSON or the lines of high_scores.txt.
#pragma once

#include <memory>

#include "naval/store/sheet.hpp"
#include "output.hpp"

namespace naval::admin {

enum class Format { table, csv, json, jsonl, txt };

struct Style {
  Format format = Format::table;
  char delimiter = ',';
  bool byte_order_mark = false;
  bool decimal_comma = false;
};

class Writer : public store::Sheet {
 public:
  virtual void end() {}
};

std::unique_ptr<Writer> make_writer(const Style& style, Output& output);

// For a person: nothing for NULL, and yes or no for a flag.
std::string plain_text(const store::Value& value);

}  // namespace naval::admin
