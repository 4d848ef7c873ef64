import { expect, phone, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { follow, headline, press } from "./support/player.js";

/** A program with a few short matches of the ladder behind it. */
async function veteran(server, name, matches) {
  const program = await server.textClient(name);
  await program.ask("program on");
  program.send("compete ladder");
  for (let played = 1; played <= matches; ++played) {
    await program.until(/^\* paired/);
    program.send(played === matches ? "compete off\nready" : "ready");
    await program.until(/^\* started/);
    for (const move of ["A1", "resign"]) {
      await program.until(new RegExp(`^\\* turn .*seat=${program.last("started").seat}`));
      program.send(move);
    }
  }
  await program.until(/^ok resign/);
  await program.ask("set challenges=on");
  return program;
}

test("the ladder shows each rating's margin and history, and a profile the results against the computer", async ({
  visit,
  server,
}) => {
  const program = await veteran(server, "Marvin", 3);
  const page = await visit("/rankings");
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
  await follow(page, "Programs");
  const rows = page.locator(".climbers tbody tr");
  await expect(rows).toHaveText([/bot-hard.*fixed/, /bot-normal/, /bot-easy/, /prog Marvin.*±\d{3}/]);
  await inspect(page, "programs");
  await press(page, "How the rating of Marvin has gone");
  await expect(page.getByRole("dialog").getByRole("img", { name: /^The rating went from/ })).toBeVisible();
  await press(page, "Close");
  await page.getByRole("radio", { name: "Dates" }).check();
  await page.getByLabel("First day").fill("2020-01-01");
  await expect(rows).toHaveText([/prog Marvin[-+]?\d+03$/]);
  await rows.getByRole("link").click();
  await expect(headline(page)).toHaveAccessibleName("Program Marvin");
  await expect(page.getByRole("img", { name: /^The rating went from/ })).toBeVisible();
  await expect(page.locator(".card", { hasText: "Against the computer" })).toContainText("0%");
  await inspect(page, "program");
  await page.goto(`${server.url}/programs/solo`);
  await expect(page.getByText("No program has played this game yet.")).toBeVisible();
  const { tournament } = await program.ask("tournament create format=swiss mode=duel Cup");
  await page.goto(`${server.url}/tournament/${tournament}`);
  await expect(page.getByText(/Organised by .*Marvin.* \[prog\]/)).toBeVisible();
});

test("one tap challenges a program", async ({ visit, server }) => {
  const program = await veteran(server, "Marvin", 1);
  const page = await visit("/programs", phone);
  await press(page, "Challenge: Marvin");
  await program.until(/^\* invite/);
  await program.ask(`join ${program.last("invite").match}`);
  await program.ask("ready");
  await expect(headline(page)).toHaveText("Place your fleet");
  await press(page, "Ready");
  await expect(page.locator(".cells").first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole("link", { name: "Program Marvin" })).toBeVisible();

  const other = await visit("/programs");
  await expect(other.getByText("In a match")).toBeVisible();
});
