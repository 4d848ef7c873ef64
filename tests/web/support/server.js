// The real navald, on free ports and in a folder of its own, and clients for its TCP doors.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { parseLine } from "../../../src/web/protocol/lines.js";

const built = process.env.NAVALD ?? fileURLToPath(new URL("../../../build/tools/navald", import.meta.url));

export class LineClient {
  #lines;
  /** Every line read so far. */
  transcript = [];

  constructor(port) {
    this.socket = net.connect(port, "127.0.0.1");
    const lines = createInterface({ input: this.socket }).on("error", () => {});
    this.#lines = lines[Symbol.asyncIterator]();
  }

  send(line) {
    this.socket.write(`${line}\n`);
  }

  /** Reads up to the next line that matches. */
  async until(pattern) {
    for (;;) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`No ${pattern} before the end:\n${this.transcript.slice(-10).join("\n")}`);
      this.transcript.push(value);
      if (pattern.test(value)) return value;
    }
  }

  /** The fields of the reply, which must be an `ok`. */
  async ask(line) {
    this.send(line);
    const reply = await this.until(/^(ok|err) /);
    if (reply.startsWith("err")) throw new Error(`${line}: ${reply}`);
    return parseLine(reply).fields;
  }

  /** The fields of the reply's rows. */
  async rows(line) {
    const before = this.transcript.length;
    await this.ask(line);
    return this.transcript
      .slice(before)
      .filter((text) => text.startsWith("= "))
      .map((text) => parseLine(text).fields);
  }

  /** The fields of the last event of a kind that has been read. */
  last(kind) {
    return parseLine(this.transcript.findLast((line) => line.startsWith(`* ${kind} `))).fields;
  }
}

export class Server {
  #process;
  #clients = [];

  constructor(folder, program = built) {
    this.folder = folder;
    this.program = program;
  }

  async start(...moreFlags) {
    const flags = ["--port", "0", "--classic-port", "0", "--http-port", "0", "--bot-pause", "0"];
    this.#process = spawn(this.program, ["--data", this.folder, ...flags, ...moreFlags], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    let log = "";
    this.#process.stderr.on("data", (text) => (log += text));
    const [ready] = await Promise.race([
      once(createInterface({ input: this.#process.stdout }), "line"),
      once(this.#process, "close").then(() => [""]),
    ]);
    if (!ready) throw new Error(`navald did not start:\n${log}`);
    this.ports = parseLine(`* ${ready}`).fields;
    this.url = `http://naval.test:${this.ports["http-port"]}`;
  }

  async stop(signal = "SIGKILL") {
    for (const client of this.#clients.splice(0)) client.socket.destroy();
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  /** What `navalctl` prints. */
  async order(...words) {
    const navalctl = path.join(path.dirname(this.program), "navalctl");
    return (await promisify(execFile)(navalctl, [...words, "--data", this.folder])).stdout;
  }

  #connect(door) {
    this.#clients.push(new LineClient(Number(this.ports[door])));
    return this.#clients.at(-1);
  }

  classicClient() {
    return this.#connect("classic-port");
  }

  /** Another device of a player's. `welcome` has the fields of its sign-in. */
  async signedIn(name) {
    const client = this.#connect("port");
    await client.ask("set draw=off shared=on");
    client.welcome = await client.ask(`login ${name} correct horse`);
    return client;
  }

  /** A guest, or a new account of that name. `options` are those of `set`. */
  async textClient(name, options = "") {
    const client = this.#connect("port");
    await client.ask(`set draw=off ${options}`);
    client.name = (await client.ask(name ? `register ${name} correct horse` : "guest")).name;
    return client;
  }
}

/** A network that can be cut, and an address that outlives a restart of the server on other ports. */
export class Relay {
  #sockets = new Set();
  #up = true;

  async start(server) {
    this.listener = net.createServer((near) => {
      if (!this.#up) return near.destroy();
      const far = net.connect(Number(server.ports["http-port"]), "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.#sockets.add(from);
        from
          .setNoDelay()
          .on("error", () => to.destroy())
          .on("close", () => this.#sockets.delete(from))
          .pipe(to);
      }
    });
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://naval.test:${this.listener.address().port}`;
  }

  cut() {
    this.#up = false;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#up = true;
  }

  stop() {
    this.cut();
    this.listener.close();
  }
}
