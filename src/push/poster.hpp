#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "naval/base/clock.hpp"

namespace naval::push {

// Many HTTP posts at once, by libcurl, with no redirect and no proxy. For one thread, except for `wake`.
class Poster {
 public:
  struct Answer {
    std::string url;
    long status = 0;  // 0 if none came
    std::string fault;
    Seconds retry_after{};
  };

  // Throws if libcurl is missing.
  Poster();
  ~Poster();
  Poster(const Poster&) = delete;

  void post(const std::string& url, const std::vector<std::string>& headers, const std::string& body);
  // Returns once there is an answer, `wake` is called or that time has passed, and perhaps sooner.
  std::vector<Answer> wait(Millis longest);
  void wake();

 private:
  struct Transfer;

  void* multi_;
  std::map<void*, std::unique_ptr<Transfer>> transfers_;
};

}  // namespace naval::push
