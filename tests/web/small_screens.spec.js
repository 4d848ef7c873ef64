// Every screen on the smallest phone and on a phone on its side, in every language, with the longest names.
import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { allCells, knownCells, knownFleet, passTurn } from "./support/player.js";

const folder = process.env.NAVAL_SCREENSHOTS;
const sizes = { upright: { width: 320, height: 568 }, sideways: { width: 740, height: 340 } };
const catalogues = readdirSync(new URL("../../src/catalogue", import.meta.url));
const languages = ["en", ...catalogues.flatMap((name) => /(.+)\.po$/.exec(name)?.[1] ?? [])];
const [me, rivalName, thirdName] = [
  "Maria_Madalena_Guimaraes",
  "Washington_de_Magalhaes1",
  "Guilherme_Nascimento",
];

/** Runs in the page. `wanted` are the selectors of what must be in view without scrolling. */
function faults(wanted) {
  const found = [];
  const inside = (inner, outer, slack = 1) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const screen = new DOMRect(0, 0, visualViewport.width, visualViewport.height);
  if (document.documentElement.scrollWidth > screen.width) found.push("the page scrolls sideways");

  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    // The bar at the top has only a reminder of the player's own name.
    if (!parentElement.checkVisibility() || parentElement.closest("svg, .me, .unseen")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (let box = parentElement; box && text.width; box = box.parentElement) {
      const { overflow, display, clipPath, position } = getComputedStyle(box);
      if (clipPath !== "none" || /auto/.test(overflow)) break;
      const bounds =
        (overflow === "hidden" && display !== "inline") || box.matches(".button, .card, .status");
      if (bounds && !inside(text, box.getBoundingClientRect(), 4)) found.push(`cut off: ${data}`);
      if (position === "fixed") break;
    }
    if (parentElement.closest(".name") && data.length > 8 && text.width < 60) found.push(`squeezed: ${data}`);
  }

  for (const selector of wanted) {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    if (!shown.length) found.push(`missing: ${selector}`);
    for (const element of shown) {
      const box = element.getBoundingClientRect();
      const ends = [box.top + 3, box.bottom - 3].map((y) =>
        document.elementFromPoint(box.x + box.width / 2, y),
      );
      if (!inside(box, screen)) found.push(`out of view: ${selector}`);
      else if (!ends.every((end) => element.contains(end))) found.push(`covered: ${selector}`);
    }
  }
  return found;
}

/** One player, who plays by text and has a page open in each language. */
async function touring(visit, server, name) {
  const player = await server.textClient(name, "shared=on");
  const pages = {};
  for (const locale of languages) {
    const token = /token=(\S+)/.exec(player.transcript.join("\n"))[1];
    const prepare = (page) =>
      page.addInitScript((token) => localStorage.setItem("naval.token", token), token);
    pages[locale] = await visit("/", { locale, hasTouch: true, viewport: sizes.upright, prepare });
  }
  /** `sign` is a selector that shows the screen to be ready, and `act` gets it there from its address. */
  const check = async (name, address, sign, { inView = [], act } = {}) => {
    const checkIn = async ([language, page]) => {
      await page.evaluate((address) => {
        history.pushState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
      }, address);
      await act?.(page);
      await page.locator(sign).first().waitFor();
      for (const [size, viewport] of Object.entries(sizes)) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => {
          for (const close of document.querySelectorAll(".toast > .square")) close.click();
          scrollTo(0, 0);
        });
        const title = `${name}-${size}-${language}`;
        expect.soft(await page.evaluate(faults, inView), title).toEqual([]);
        if (folder) await page.screenshot({ path: `${folder}/${title}.png` });
      }
    };
    await Promise.all(Object.entries(pages).map(checkIn));
  };
  return { player, check, pages };
}

const board = ".stage > .theatre:first-child .waters";
const inPlay = { inView: [board, "h1", ".ticker p"] };
const atMove = (move) => (page) => page.getByRole("slider").fill(`${move}`);
const replayed = [".waters", ".ruler.across", ".ruler.down", ".controls .row", ".commentary"];

/** With a clock that is shown, and that a busy machine does not run out. */
async function meet(host, guest, rules = "duel") {
  const { match, code } = await host.ask(`create ${rules} clock=600`);
  await guest.ask(`join ${match} ${code}`);
  return match;
}

test("a duel and its players fit a small screen", async ({ visit, server }) => {
  const { player, check } = await touring(visit, server, me);
  const rival = await server.textClient(rivalName);
  await check("home", "/", ".mode");
  await check("options", "/", "dialog[open]", { act: (page) => page.locator(".mode .text").last().click() });
  await check("settings", "/", "dialog[open]", { act: (page) => page.locator(".top > .square").click() });
  await check("account", "/account", "form");
  await rival.ask(`friend add ${me}`);
  await check("asked", "/friends", ".list li");
  await player.ask(`friend add ${rivalName}`);
  await check("friends", "/friends", ".presence");

  await check("searching", `/match/${(await player.ask("find duel")).match}`, ".handle");
  await player.ask("leave");
  const match = await meet(player, rival);
  await check("placing", `/match/${match}`, ".chat", { inView: [board, ".orders"] });
  for (const client of [player, rival]) {
    await client.ask(`place ${knownFleet}`);
    await client.ask("ready");
  }
  await passTurn(rival, match);
  for (const [index, cell] of knownCells.entries()) {
    await player.ask(`fire ${cell}`);
    if (index === 5) await check("duel", `/match/${match}`, ".theirs .mark.hit", inPlay);
    if (index < knownCells.length - 1) await rival.ask(`fire ${allCells[index]}`);
  }
  await check("duel-over", `/match/${match}`, ".seal.intact");
  await check("block", `/match/${match}`, "dialog[open]", {
    act: (page) => page.locator(".chat > .row > .text").first().click(),
  });
  await check("duel-replay", `/replay/${match}`, ".advice", { inView: replayed, act: atMove(21) });
  await check("rankings", "/rankings/duel", "tbody tr", {
    act: (page) => page.getByRole("radio").nth(1).check(),
  });
  await check("profile", `/player/${me}`, ".medal");

  const { match: slow } = await player.ask("create duel clock=3d");
  await check("slow-lobby", `/match/${slow}`, ".pacing");
  await player.ask(`invite ${rivalName}`);
  await rival.ask(`join ${slow}`);
  await check("games", "/", ".game");

  const other = await server.textClient(thirdName);
  const watched = await meet(rival, other);
  for (const client of [rival, other]) await client.ask("ready");
  await passTurn(other, watched);
  await rival.ask("fire A1");
  await check("matches", "/matches", ".list li");
  await check("watching", `/watch/${watched}`, ".mark", { inView: [".waters", "h1", ".ticker p"] });
});

test("the largest house rules fit a small screen", async ({ visit, server }) => {
  const { player, check } = await touring(visit, server, me);
  await check("editor", "/", ".verdict.good", {
    inView: [".verdict", "dialog .ways"],
    act: async (page) => {
      await page.locator(".mode .chooser").click();
      await page.locator(".variant input").last().check();
    },
  });
  const fleet = "8,7,6,T,5,4,V,V,3,3,2,2,2,2,1,1,1,1,1,1";
  const rival = await server.textClient(rivalName);
  const match = await meet(player, rival, `custom size=16x16 fleet=${fleet} touch=no shots=5`);
  await check("house-placing", `/match/${match}`, ".rules", { inView: [board, ".facts", ".orders"] });
  for (const client of [player, rival]) await client.ask("ready");
  if ((await rival.ask("board")).turn === "1") await rival.ask("fire P1 P2 P3 P4 P5");
  await player.ask(`fire ${shipsOf(rival).slice(-5)}`);
  await rival.ask("fire O12 O13 O14 O15 O16");
  await check("house-duel", `/match/${match}`, ".shade", { inView: [board, "h1", ".salvo"] });
  await rival.ask("resign");
  await check("house-replay", `/replay/${match}`, ".advice", { inView: replayed, act: atMove(2) });
});

const shipsOf = (client) => client.last("fleet").ships.split(/[+,]/);

/** The first player fires, and then both the others. Returns the first's cell. */
async function minefieldRound(table) {
  for (const client of table) await client.ask("ping");
  const targets = table.map((_, seat) => shipsOf(table[(seat + 1) % table.length]));
  const { turn } = await table[0].ask("board");
  for (let seat = Number(turn); seat > 0 && seat < table.length; ++seat)
    await table[seat].ask(`fire ${targets[seat].pop()}`);
  for (const [seat, client] of table.entries()) await client.ask(`fire ${targets[seat][0]}`);
  return targets[0][0];
}

/** The first player fires and is hit, and another resigns. Returns the first's cell. */
async function meleeRound(table) {
  await table[0].ask("board");
  const [own, hit] = shipsOf(table[0]);
  for (const [seat, client] of table.entries()) await client.ask(`fire ${seat ? hit : own}`);
  await table[2].ask("resign");
  return own;
}

test("a guest's other games fit a small screen", async ({ visit, server }) => {
  const { player, check } = await touring(visit, server);
  await player.ask("nick Maria Madalena de Albuquerque");
  await check("sign-in", "/account", ".register");
  const { match: solo } = await player.ask("solo");
  await player.ask("fire A1 A2 A3");
  const order = async (page) => {
    await page.locator("input.order").fill("A1 A2 A3");
    await page.keyboard.press("Enter");
    await expect(page.locator("h1")).toContainText(/0.*0.*3/);
  };
  await check("solo", `/match/${solo}`, ".mark", { inView: [board, "h1", ".orders"], act: order });
  for (const cell of allCells.slice(3)) {
    await player.ask(`fire ${cell}`);
    if (player.transcript.some((line) => line.startsWith("* over"))) break;
  }
  await check("solo-over", `/match/${solo}`, "tr.own");
  await check("solo-replay", `/replay/${solo}`, ".advice", { inView: replayed, act: atMove(20) });
  await player.ask("sign Maria Madalena de Albuquerque");
  await check("high-scores", "/rankings/solo", "tbody tr");

  const table = [player, await server.textClient(rivalName), await server.textClient(thirdName)];
  const ownShot = (cell) => (page) => expect(page.locator(".stage .ticker p").first()).toContainText(cell);
  for (const [mode, playRound] of Object.entries({ minefield: minefieldRound, melee: meleeRound })) {
    const { match, code } = await player.ask(`create ${mode} 3 clock=3600`);
    await check(`${mode}-lobby`, `/match/${match}`, ".share");
    await table[1].ask(`join ${match} ${code}`);
    await check(`${mode}-company`, `/match/${match}`, ".chat");
    await table[2].ask(`join ${match} ${code}`);
    for (const client of table) await client.ask("ready").catch(() => {});
    await player.ask("start").catch(() => {});
    const cell = await playRound(table);
    await check(mode, `/match/${match}`, ".battle", { ...inPlay, act: ownShot(cell) });
    for (const client of table) await client.ask("resign").catch(() => {});
    await check(`${mode}-over`, `/match/${match}`, ".seal.intact");
    await check(`${mode}-replay`, `/replay/${match}`, ".mark", {
      inView: [board, ".controls"],
      act: atMove(1),
    });
  }
});

test("a tournament fits a small screen", async ({ visit, server }) => {
  const { player, check } = await touring(visit, server, me);
  await check("tournament-form", "/tournaments/new", ".drafting form");
  await player.ask(
    `tournament create format=round-robin mode=duel clock=600 games=3 ${"Campeonato ".repeat(7)}`,
  );
  for (const client of [player, await server.textClient(rivalName), await server.textClient(thirdName)]) {
    await client.ask(`tournament join 1 ${"2027".repeat(20)}`);
    await client.ask("compete 1");
  }
  await check("tournament-open", "/tournament/1", ".ladder td");
  await player.ask("tournament start 1");
  await check("tournament", "/tournament/1", ".boards");
  await check("tournament-entrant", "/tournament/1", "dialog", {
    act: (page) => page.locator(".who .opener").first().click(),
    inView: ["dialog .square"],
  });
  await check("tournaments", "/tournaments", ".list");
});

test("a club's screens fit a small screen", async ({ visit, server }) => {
  await server.stop();
  await server.start("--site-name", "Clube Naval de Setúbal", "--contact", "secretaria.geral@example.org");
  const [rival, third] = [await server.textClient(rivalName), await server.textClient(thirdName)];
  await meet(rival, third);
  await rival.ask(`say ${"ha".repeat(40)}`);
  await third.ask(`report ${rivalName} ${"no".repeat(40)}`);
  await server.order("mute", rivalName, "--for", "3d", "--reason", "noise");
  const { check } = await touring(visit, server, me);
  await server.order("promote", me);
  await check("reports", "/moderation", ".docket .face", { inView: [".moderating"] });
  await check("log", "/moderation/log", ".docket .pill");
  await check("privacy", "/privacy", ".kept");
  await check("report", "/moderation/1", ".measures .docket li");
  const act = (page) => page.locator(".measures .row button").nth(1).click();
  await check("measure", "/moderation/1", "dialog[open]", { act });
});
