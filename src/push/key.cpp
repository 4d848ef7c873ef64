#include "key.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>

#include "bytes.hpp"
#include "openssl.hpp"

namespace naval::push {
namespace {

constexpr int scalar_size = 32;
constexpr std::size_t point_size = 1 + 2 * scalar_size;

std::string scalar_bytes(const BIGNUM* scalar) {
  std::string bytes(scalar_size, '\0');
  must(BN_bn2binpad(scalar, writable(bytes), scalar_size));
  return bytes;
}

}  // namespace

Key::Key(EVP_PKEY* key) : key_(own(key, EVP_PKEY_free)) {}

Key Key::generate() {
  return Key(EVP_EC_gen("P-256"));
}

Key Key::of(std::string_view public_half, std::string_view private_half) {
  must(public_half.size() == point_size && public_half.front() == POINT_CONVERSION_UNCOMPRESSED);
  const auto scalar =
      own(BN_bin2bn(raw(private_half), static_cast<int>(private_half.size()), nullptr), BN_clear_free);
  const auto list = own(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  must(OSSL_PARAM_BLD_push_utf8_string(list.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0));
  must(OSSL_PARAM_BLD_push_octet_string(list.get(), OSSL_PKEY_PARAM_PUB_KEY, public_half.data(), point_size));
  if (!private_half.empty()) must(OSSL_PARAM_BLD_push_BN(list.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar.get()));
  const auto parameters = own(OSSL_PARAM_BLD_to_param(list.get()), OSSL_PARAM_free);

  const auto context = own(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY* key = nullptr;
  must(EVP_PKEY_fromdata_init(context.get()));
  must(EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()));
  return Key(key);
}

std::string Key::public_half() const {
  std::string point(point_size, '\0');
  must(EVP_PKEY_get_octet_string_param(key_.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, writable(point),
                                       point_size, nullptr));
  return point;
}

std::string Key::private_half() const {
  BIGNUM* scalar = nullptr;
  must(EVP_PKEY_get_bn_param(key_.get(), OSSL_PKEY_PARAM_PRIV_KEY, &scalar));
  return scalar_bytes(own(scalar, BN_clear_free).get());
}

std::string Key::secret_shared_with(const Key& other) const {
  const auto context = own(EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  std::string secret(scalar_size, '\0');
  std::size_t size = secret.size();
  must(EVP_PKEY_derive_init(context.get()));
  must(EVP_PKEY_derive_set_peer(context.get(), other.key_.get()));
  must(EVP_PKEY_derive(context.get(), writable(secret), &size));
  return secret;
}

std::string Key::sign(std::string_view text) const {
  const auto context = own(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string der(EVP_PKEY_get_size(key_.get()), '\0');
  std::size_t size = der.size();
  must(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()));
  must(EVP_DigestSign(context.get(), writable(der), &size, raw(text), text.size()));
  const unsigned char* start = raw(der);
  const auto signature = own(d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(size)), ECDSA_SIG_free);
  return scalar_bytes(ECDSA_SIG_get0_r(signature.get())) + scalar_bytes(ECDSA_SIG_get0_s(signature.get()));
}

}  // namespace naval::push
