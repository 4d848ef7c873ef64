#pragma once

#include "control_client.hpp"
#include "folder.hpp"
#include "naval/store/high_score_file.hpp"
#include "naval/store/orders.hpp"

namespace naval::admin {

// Exactly one connection ever writes: the server's, or ours while we hold the folder.
class Clerk {
 public:
  explicit Clerk(const DataFolder& folder);

  store::Outcome carry_out(const store::Order& order);
  // After an erasure.
  void wipe();
  std::vector<Fields> visitors() { return server_ ? server_->visitors() : std::vector<Fields>(); }

 private:
  std::optional<ControlClient> server_;
  std::optional<Custody> custody_;
  std::optional<store::Database> database_;
  std::optional<store::HighScoreFile> high_scores_;
};

}  // namespace naval::admin
