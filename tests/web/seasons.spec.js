// The rankings of a period.
import { expect, phone, test } from "./support/fixtures.js";
import { follow, playRatedDuel } from "./support/player.js";

test("the rankings take a period, and keep it from game to game", async ({ visit, server }) => {
  await playRatedDuel(server);
  const page = await visit("/rankings/duel", phone);
  const first = page.locator("tbody tr").first();
  await expect(first).toContainText("bia");
  await page.getByRole("radio", { name: "Dates" }).check();
  await page.getByLabel("First day").fill("2020-01-01");
  await page.getByRole("radio", { name: "Rating" }).check();
  await expect(first).toContainText(/bia\+\d+/);
  await page.getByLabel("Last day").fill("2019-12-31");
  await expect(page.getByText("The period ends before it begins.")).toBeVisible();
  await page.getByLabel("Last day").fill("2020-12-31");
  await expect(page.getByText("No match counts in this period.")).toBeVisible();
  await follow(page, "Minefield");
  await page.reload();
  await expect(page.getByLabel("Last day")).toHaveValue("2020-12-31");
});
