// The baseline that `naval-bench load --server colyseus` starts: pairs take turns, and nothing is stored.
// It is set up to be as quick as Colyseus can be: no state to patch, no pings, and raw bytes in place of
// MessagePack. Its answers are as long as navald's.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** @typedef {import("@colyseus/core").Client} Client */

const LINES = 0;

const events = [0, 1].map(
  (seat) =>
    `* shot match=1000 seat=${seat} cell=D4 result=water points=5\n` +
    `* turn match=1000 seat=${1 - seat} ms=600000 shots=1\n`,
);
const toOpponent = events.map((lines) => Buffer.from(lines));
const toShooter = events.map((lines) => Buffer.from(`${lines}ok fire\n`));

class Turns extends Room {
  maxClients = 2;
  turn = 0;

  onCreate() {
    this.patchRate = 0;
    this.onMessage(LINES, (client) => this.fire(client));
  }

  onJoin() {
    if (this.clients.length < 2) return;
    this.clients.forEach((client, seat) =>
      client.sendBytes(LINES, Buffer.from(`* started seat=${seat}\n* turn seat=0\n`)),
    );
  }

  /** @param {Client} client */
  fire(client) {
    const seat = this.turn;
    if (client !== this.clients[seat]) return client.sendBytes(LINES, Buffer.from("err not-your-turn\n"));
    this.turn = 1 - seat;
    client.sendBytes(LINES, toShooter[seat]);
    this.clients[this.turn].sendBytes(LINES, toOpponent[seat]);
  }
}

const transport = new WebSocketTransport({ pingInterval: 0, perMessageDeflate: false });
const server = new Server({ transport, greet: false });
server.define("turns", Turns);
await server.listen(0, "127.0.0.1");
process.stdout.write(`ready port=${transport.server.address().port}\n`);
