import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);

export default defineConfig({
  workers: 2,
  // Generous, for a machine that is busy with other things. Nothing waits for a time to pass.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.NAVAL_CHROMIUM ?? onPath("chromium") ?? onPath("chromium-browser"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        // A name other than localhost makes the page an insecure context, as on a home network.
        "--host-resolver-rules=MAP naval.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
