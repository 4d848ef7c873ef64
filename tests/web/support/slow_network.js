import { once } from "node:events";
import net from "node:net";

const packetBytes = 1460;

/** One direction of a link: packets queue for its bandwidth, and then take their time to cross. */
function wire(bytesPerMs, crossingMs) {
  let freeAt = 0;
  const crossing = [];
  return (bytes, arrive) => {
    freeAt = Math.max(freeAt, performance.now()) + bytes / bytesPerMs;
    crossing.push(arrive);
    setTimeout(() => crossing.shift()(), freeAt + crossingMs - performance.now());
  };
}

/**
 * A way to a server's web door that all its connections share, and on which opening one takes a round trip.
 * It notes each request, and counts the bytes that the server sends.
 */
export class SlowNetwork {
  #sockets = new Set();
  requests = [];
  bytes = 0;

  async start(server, { kbits = Infinity, roundTripMs = 0 } = {}) {
    const [up, down] = [wire(kbits / 8, roundTripMs / 2), wire(kbits / 8, roundTripMs / 2)];
    this.listener = net.createServer({ allowHalfOpen: true }, (near) => {
      this.#sockets.add(near.on("error", () => {}));
      const open = () => {
        const far = net.connect(Number(server.ports["http-port"]), "127.0.0.1");
        this.#sockets.add(far.on("error", () => {}));
        this.#carry(near, far, up);
        this.#carry(far, near, down);
        near.on("data", (data) => this.requests.push(...(/^GET (\S+)/.exec(data)?.slice(1) ?? [])));
        far.on("data", ({ length }) => (this.bytes += length));
      };
      setTimeout(open, roundTripMs);
    });
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://naval.test:${this.listener.address().port}`;
  }

  #carry(from, to, send) {
    from.setNoDelay().on("data", (data) => {
      for (let start = 0; start < data.length; start += packetBytes) {
        const packet = data.subarray(start, start + packetBytes);
        send(packet.length, () => to.write(packet));
      }
    });
    from.on("end", () => send(0, () => to.end()));
  }

  stop() {
    for (const socket of this.#sockets) socket.destroy();
    this.listener.close();
  }
}
