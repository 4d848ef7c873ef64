// For tests/e2e/push_service.py: decrypts standard input with http_ece. Arguments: PRIVATE_KEY_IN_HEX AUTH
import { createECDH } from "node:crypto";
import { readFileSync } from "node:fs";
import ece from "http_ece";

const privateKey = createECDH("prime256v1");
privateKey.setPrivateKey(process.argv[2], "hex");
process.stdout.write(
  ece.decrypt(readFileSync(0), { version: "aes128gcm", privateKey, authSecret: process.argv[3] }),
);
