#include "naval/server/daemon.hpp"

int main(int argc, char** argv) {
  return naval::server::run_daemon(argc, argv);
}
