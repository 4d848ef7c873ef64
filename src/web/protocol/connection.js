// One WebSocket to the server: pairs replies with requests, and notices when the link has died.
import { parseLine } from "./lines.js";

/** @import { Fields, Line } from "./lines.js" */
/** @import { Dialled } from "./socket.js" */
/** @typedef {{ fields: Fields, rows: Line[] }} Reply */
/** @typedef {{ resolve: (reply: Reply) => void, reject: (why: unknown) => void }} Waiter */

const heartbeatMs = 25_000;
const patienceMs = 10_000;

/** An `err` from the server, or a request that the page could not send. */
export class Refusal extends Error {
  /** It was sent, and the connection was lost before the answer: the server may have carried it out. */
  unanswered = false;

  /**
   * @param {string} code
   * @param {Fields} [fields]
   */
  constructor(code, fields = {}) {
    super(fields.plain ?? fields.text);
    this.code = code;
    this.fields = fields;
  }
}

/** Whether the server itself answers, rather than a proxy in front of it. It may be full. */
export async function serverAnswers() {
  const signal = AbortSignal.timeout(patienceMs);
  const answer = await fetch("icon.svg", { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  return answer !== null && (answer.status < 500 || answer.headers.has("Retry-After"));
}

export class Connection {
  /** @type {Waiter[]} */
  #waiting = [];
  /** @type {Line[]} */
  #rows = [];
  #socket;
  #listener;
  #farewell = "";
  #closed = false;
  #heartbeat = 0;
  #watchdog = 0;

  /**
   * @param {Dialled} line
   * @param {{ opened: (hello: Fields) => void, event: (line: Line) => void, closed: (reason: string) => void }} listener
   */
  constructor({ socket, heard }, listener) {
    this.#listener = listener;
    this.#socket = socket;
    this.#socket.onmessage = ({ data }) => this.#receive(String(data));
    this.#socket.onclose = () => this.close();
    this.#expectAnswer();
    // Once its owner has it.
    queueMicrotask(() => {
      for (const message of heard) this.#receive(message);
      if (socket.readyState === WebSocket.CLOSED) this.close();
    });
  }

  /**
   * @param {string} line
   * @param {(reply: Reply) => void} [apply] runs before any later event is handled, as a promise would not
   * @returns {Promise<Reply>}
   */
  ask(line, apply) {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(new Refusal("offline"));
    this.#socket.send(line);
    return new Promise((resolve, reject) => {
      const settle = (/** @type {Reply} */ reply) => {
        apply?.(reply);
        resolve(reply);
      };
      this.#waiting.push({ resolve: settle, reject });
    });
  }

  /** A phone that wakes up may hold a socket that looks open and leads nowhere. */
  probe() {
    if (this.#closed || this.#watchdog) return;
    this.#expectAnswer();
    this.ask("ping").catch(() => this.close());
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#watchdog);
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#listener.closed(this.#farewell);
    const lost = Object.assign(new Refusal("offline"), { unanswered: true });
    for (const waiter of this.#waiting.splice(0)) waiter.reject(lost);
  }

  #expectAnswer() {
    this.#watchdog = setTimeout(() => this.close(), patienceMs);
  }

  /** @param {string} message */
  #receive(message) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    for (const text of message.split("\n")) {
      const line = parseLine(text);
      if (line) this.#handle(line);
    }
  }

  /** @param {Line} line */
  #handle(line) {
    if (line.sort === "=") {
      this.#rows.push(line);
    } else if (line.sort !== "*") {
      const rows = this.#rows.splice(0);
      const waiter = this.#waiting.shift();
      if (line.sort === "ok") waiter?.resolve({ fields: line.fields, rows });
      else waiter?.reject(new Refusal(line.kind, line.fields));
    } else if (line.kind === "hello") {
      this.#heartbeat = setInterval(() => this.probe(), heartbeatMs);
      this.#listener.opened(line.fields);
    } else if (line.kind === "bye") {
      this.#farewell = line.fields.reason;
    } else {
      this.#listener.event(line);
    }
  }
}
