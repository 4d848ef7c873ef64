// `naval bridge`: a client of the classic protocol plays, unchanged, under an account.
#pragma once

#include "../link/endpoint.hpp"
#include "naval/client/profile.hpp"

namespace naval::client {

// Returns the exit status, or throws what went wrong.
int run_bridge(const Options& options, Endpoint& endpoint, Profile& profile);

}  // namespace naval::client
