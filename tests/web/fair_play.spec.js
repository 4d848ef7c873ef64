// A server that lies is made by rewriting what the real one sends.
import { createHash } from "node:crypto";
import { parseLine } from "../../src/web/protocol/lines.js";
import { checkFairPlay } from "../../src/web/state/fair_play.js";
import { expect, test } from "./support/fixtures.js";
import * as player from "./support/player.js";

const forging = (rewrite) => ({
  prepare: (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      socket.connectToServer().onMessage((message) => socket.send(rewrite(message)));
    }),
});

test("a hit that was called water is caught", async ({ visit, server }) => {
  const deny = (text) =>
    text.replace(/(\* shot .*seat=0 cell=A1) result=hit(.*?) target=1/, "$1 result=water$2");
  const page = await visit("/", forging(deny));
  await player.startDuel(page, await server.textClient());
  await player.fireAt(page, "A1");
  await expect(player.cell(page, "A1")).toHaveAccessibleName("A1, water");
  await player.resign(page);
  await expect(page.getByText("This match was not fair")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("A1");
});

test("a ship that moved is caught after a reload, though the record was rehashed", async ({
  visit,
  server,
}) => {
  const rival = await server.textClient();
  const move = (text) => text.replace(/(fleets=\S*\/\S*)I1\+I2/, "$1J1+J2");
  const rehash = (text) => {
    const over = /^= over .*$/m.exec(text);
    if (!over) return text;
    const { salt, fleets } = parseLine(over[0]).fields;
    return text.replace(/commit=\w+/, `commit=${sha256(`${salt}|${fleets}|`)}`);
  };
  const page = await visit(
    "/",
    forging((text) => rehash(move(text))),
  );
  await player.startDuel(page, rival);
  await player.resign(page);
  await expect(page.getByText("This match was not fair")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("does not have the hash");
});

function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}

const records = {
  minefield: [
    "A1+A2,G7/C1+C2|D4",
    "fleet seat=0 ships=G7,A1+A2",
    "shot seat=0 cell=C1 result=hit target=1",
    "shot seat=1 cell=D4 result=bomb",
    "shot seat=0 cell=E5 result=water",
    "shot seat=1 cell=G7 result=sunk target=0 ship=G7",
    "shot seat=0 cell=C2 result=sunk target=1 ship=C1+C2",
    "out seat=1 reason=sunk",
  ],
  melee: [
    "A1+A2/A1+B1/E1+E2|",
    "shot seat=0 cell=A1 result=hit target=1",
    "shot seat=2 cell=A1 result=hit target=0,1",
    "damage seat=0 cell=A1",
    "damage seat=1 cell=A1",
    "round round=2",
    "out seat=2 reason=resigned",
    "shot seat=0 cell=A1 result=water",
    "shot seat=1 cell=E1 result=water",
  ],
};

const lies = [
  ["minefield", "", "", "", ""],
  ["minefield", "D4 result=bomb", "D4 result=water", "answer", "D4"],
  ["minefield", "E5 result=water", "E5 result=bomb", "answer", "E5"],
  ["minefield", "sunk target=0 ship=G7", "hit target=0", "answer", "G7"],
  ["minefield", "ship=C1+C2", "ship=C2+C3", "answer", "C2"],
  ["minefield", "out seat=1", "out seat=0", "answer", "A1"],
  ["minefield", "ships=G7", "ships=G6", "fleet", ""],
  ["melee", "", "", "", ""],
  ["melee", "target=0,1", "target=0", "answer", "A1"],
  ["melee", "damage seat=0 cell=A1", "damage seat=0 cell=A2", "answer", "A2"],
  ["melee", "damage seat=1 cell=A1", "passed seat=1", "answer", "A1"],
  ["melee", "E1 result=water", "E1 result=hit target=2", "answer", "E1"],
];

for (const [mode, truth, lie, fault, cell] of lies) {
  test(`in a ${mode}'s record, ${lie ? `"${lie}" is caught` : "the truth passes"}`, () => {
    const [layout, ...events] = records[mode];
    const [fleets, bombs] = layout.split("|");
    const commit = sha256(`5a17|${layout}`);
    const record = [
      `started mode=${mode} players=${fleets.split("/").map((_, seat) => `p${seat}`)} commit=${commit}`,
      ...events.map((event) => event.replace(truth, lie)),
      `over salt=5a17 fleets=${fleets} bombs="${bombs}"`,
    ].map((line) => parseLine(`= ${line}`));
    expect(checkFairPlay(record, [], commit)).toMatchObject({ fault, cell });
  });
}
