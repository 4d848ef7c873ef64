#include "encryption.hpp"

#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>

#include "bytes.hpp"
#include "openssl.hpp"

namespace naval::push {
namespace {

using namespace std::string_literals;

int size_of(std::string_view bytes) {
  return static_cast<int>(bytes.size());
}

std::string hkdf(std::string_view salt, std::string_view key, std::string_view info, std::size_t size) {
  const auto context = own(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  std::string derived(size, '\0');
  must(EVP_PKEY_derive_init(context.get()));
  must(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  must(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), raw(salt), size_of(salt)));
  must(EVP_PKEY_CTX_set1_hkdf_key(context.get(), raw(key), size_of(key)));
  must(EVP_PKEY_CTX_add1_hkdf_info(context.get(), raw(info), size_of(info)));
  must(EVP_PKEY_derive(context.get(), writable(derived), &size));
  return derived;
}

std::string aes_128_gcm(std::string_view key, std::string_view nonce, std::string text) {
  const auto context = own(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string tag(16, '\0');
  int written = 0;
  must(EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, raw(key), raw(nonce)));
  must(EVP_EncryptUpdate(context.get(), writable(text), &written, raw(text), size_of(text)));
  must(EVP_EncryptFinal_ex(context.get(), writable(tag), &written));
  must(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, size_of(tag), tag.data()));
  return text + tag;
}

}  // namespace

Recipient::Recipient(std::string_view p256dh, std::string_view auth)
    : key(Key::of(from_base64url(p256dh))), secret(from_base64url(auth)) {
  must(secret.size() == 16);
}

std::string encrypt(std::string_view text, const Recipient& recipient) {
  std::string salt(16, '\0');
  must(RAND_bytes(writable(salt), size_of(salt)));
  return encrypt(text, recipient, Key::generate(), salt);
}

std::string encrypt(std::string_view text, const Recipient& recipient, const Key& sender,
                    const std::string& salt) {
  const std::string record_size = "\0\0\x10\0"s;
  constexpr char end_of_last_record = 2;
  const std::string point = sender.public_half();
  const std::string material = hkdf(recipient.secret, sender.secret_shared_with(recipient.key),
                                    "WebPush: info\0"s + recipient.key.public_half() + point, 32);
  return salt + record_size + static_cast<char>(point.size()) + point +
         aes_128_gcm(hkdf(salt, material, "Content-Encoding: aes128gcm\0"s, 16),
                     hkdf(salt, material, "Content-Encoding: nonce\0"s, 12),
                     std::string(text) + end_of_last_record);
}

}  // namespace naval::push
