// A person at the page has never typed a command, so no refusal may speak of one.
import { expect, test } from "./support/fixtures.js";
import { password } from "./support/player.js";

const jargon = /\b(type|digite|usage|uso|register|login|unregister|unblock|fire)\b|\d ms\b|\b[A-Z]{4,}\b|\w=/;

async function submit(form, ...values) {
  for (const [index, value] of values.entries()) await form.locator("input:visible").nth(index).fill(value);
  await form.locator("[type=submit]").click();
}

async function expectPlain(refusal, words) {
  await expect(refusal).toContainText(words);
  expect(await refusal.textContent()).not.toMatch(jargon);
}

for (const [locale, words] of Object.entries({
  "en-GB": {
    wait: /\d+ seconds|1 minute/,
    wrong: /wrong/i,
    blocked: /blocked Caio/,
    missing: /no (such )?match/,
  },
  "pt-BR": { wait: /\d+ segundos|1 minuto/, wrong: /senha/, blocked: /bloqueou Caio/, missing: /não existe/ },
})) {
  test(`in ${locale}, a wait is told in seconds, and a blank password gets no usage`, async ({ visit }) => {
    const page = await visit("/account", { locale });
    const [register, login] = [page.locator(".register"), page.locator(".login")];
    await submit(register, "Ana", "        ");
    await expectPlain(register.getByRole("alert"), /\w/);

    for (let attempt = 0; attempt < 5; ++attempt) {
      await submit(login, "Ana", password);
      await expectPlain(login.getByRole("alert"), words.wrong);
    }
    await submit(login, "Ana", password);
    await expectPlain(login.getByRole("alert"), words.wait);
  });

  test(`in ${locale}, friends, shots and links are refused in plain words`, async ({ visit, server }) => {
    const caio = await server.textClient("Caio");
    const page = await visit("/account", { locale });
    await submit(page.locator(".register"), "Ana", password);
    await page.locator(".hero").waitFor();
    await page.locator("nav [href='/friends']").click();
    await expect(page.locator("form")).toHaveCount(2);
    const [add, block] = await page.locator("form").all();
    await submit(block, "Caio");
    await submit(add, "Caio");
    await expectPlain(add.getByRole("alert"), words.blocked);

    await page.goto(server.url);
    await page.locator(".mode .ways button:only-child").click();
    for (const order of ["A1 A2 A3 A4", "oi", "round=x"]) {
      await submit(page.locator("form"), order);
      await expectPlain(page.getByRole("alert"), /\w/);
    }

    await page.goto(`${server.url}/match/999`);
    await expectPlain(page.locator(".dead-end p"), words.missing);
    const { match } = await caio.ask("create duel");
    for (const address of [`match/${match}`, `replay/${match}`, "match/0", "player/a%20b", "player/nobody"]) {
      await page.goto(`${server.url}/${address}`);
      await expectPlain(page.locator(".dead-end p"), /\w/);
    }
  });
}
