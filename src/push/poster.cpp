#include "poster.hpp"

#include <curl/curl.h>
#include <dlfcn.h>

#include <cstdlib>
#include <stdexcept>

namespace naval::push {
namespace {

constexpr long seconds_for_a_post = 20;

// Linking libcurl would cost every server and terminal client 4 MB, with Web Push off too.
struct Curl {
  static void* load() {
    if (void* library = ::dlopen("libcurl.so.4", RTLD_NOW)) return library;
    throw std::runtime_error(std::string("public-url needs libcurl: ") + ::dlerror());
  }

  void* library = load();
  // NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
#define NAVAL_CURL(name) \
  decltype(&curl_##name) name = reinterpret_cast<decltype(name)>(::dlsym(library, "curl_" #name))
  NAVAL_CURL(easy_cleanup);
  NAVAL_CURL(easy_getinfo);
  NAVAL_CURL(easy_init);
  NAVAL_CURL(easy_setopt);
  NAVAL_CURL(easy_strerror);
  NAVAL_CURL(global_init);
  NAVAL_CURL(multi_add_handle);
  NAVAL_CURL(multi_cleanup);
  NAVAL_CURL(multi_info_read);
  NAVAL_CURL(multi_init);
  NAVAL_CURL(multi_perform);
  NAVAL_CURL(multi_poll);
  NAVAL_CURL(multi_remove_handle);
  NAVAL_CURL(multi_wakeup);
  NAVAL_CURL(slist_append);
  NAVAL_CURL(slist_free_all);
#undef NAVAL_CURL
  // NOLINTEND(bugprone-macro-parentheses)
};

const Curl& curl() {
  static const Curl loaded;
  return loaded;
}

std::size_t discard(char* /*bytes*/, std::size_t size, std::size_t count, void* /*context*/) {
  return size * count;
}

}  // namespace

struct Poster::Transfer {
  Transfer(CURLM* multi, std::string url) : multi(multi), url(std::move(url)) {}
  ~Transfer() {
    curl().multi_remove_handle(multi, easy);
    curl().easy_cleanup(easy);
    curl().slist_free_all(headers);
  }
  Transfer(const Transfer&) = delete;

  CURLM* multi;
  std::string url;
  CURL* easy = curl().easy_init();
  curl_slist* headers = nullptr;
};

Poster::Poster()
    : multi_(curl().global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl().multi_init() : nullptr) {
  if (multi_ == nullptr) throw std::runtime_error("libcurl could not start");
}

Poster::~Poster() {
  transfers_.clear();
  curl().multi_cleanup(multi_);
}

void Poster::post(const std::string& url, const std::vector<std::string>& headers, const std::string& body) {
  auto transfer = std::make_unique<Transfer>(multi_, url);
  CURL* easy = transfer->easy;
  const auto set = [&](CURLoption option, auto value) {
    if (const CURLcode fault = curl().easy_setopt(easy, option, value))
      throw std::runtime_error(curl().easy_strerror(fault));
  };
  for (const std::string& header : headers)
    transfer->headers = curl().slist_append(transfer->headers, header.c_str());
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROXY, "");  // or it would take one from the environment
  set(CURLOPT_HTTPHEADER, transfer->headers);
  set(CURLOPT_POSTFIELDSIZE, static_cast<long>(body.size()));
  set(CURLOPT_COPYPOSTFIELDS, body.data());
  set(CURLOPT_WRITEFUNCTION, discard);
  set(CURLOPT_TIMEOUT, seconds_for_a_post);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);  // or giving up would wait for a name server that hangs
  if (const char* authorities = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities);
  if (curl().multi_add_handle(multi_, easy) != CURLM_OK)
    throw std::runtime_error("libcurl could not take a post");
  transfers_.emplace(easy, std::move(transfer));
}

std::vector<Poster::Answer> Poster::wait(Millis longest) {
  int count = 0;
  curl().multi_poll(multi_, nullptr, 0, static_cast<int>(longest.count()), nullptr);
  curl().multi_perform(multi_, &count);
  std::vector<Answer> answers;
  while (const CURLMsg* done = curl().multi_info_read(multi_, &count)) {
    const auto transfer = std::move(transfers_.extract(done->easy_handle).mapped());
    Answer& answer = answers.emplace_back(Answer{transfer->url});
    if (done->data.result != CURLE_OK) answer.fault = curl().easy_strerror(done->data.result);
    curl_off_t retry_after = 0;
    curl().easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &answer.status);
    curl().easy_getinfo(transfer->easy, CURLINFO_RETRY_AFTER, &retry_after);
    answer.retry_after = Seconds(retry_after);
  }
  return answers;
}

void Poster::wake() {
  curl().multi_wakeup(multi_);
}

}  // namespace naval::push
