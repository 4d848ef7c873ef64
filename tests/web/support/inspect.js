import axe from "axe-core";
import { desktop, expect, phone } from "./fixtures.js";

const folder = process.env.NAVAL_SCREENSHOTS;

/**
 * Checks a screen with axe, and that it fits a phone. With NAVAL_SCREENSHOTS set to a folder, it also
 * saves it there in both sizes and themes.
 */
export async function inspect(page, name) {
  for (const close of await page.locator(".toast [aria-label=Close]").elementHandles()) {
    await close.evaluate((element) => element.click());
  }
  const looks = [
    ["phone", "dark"],
    ["phone", "light"],
    ["desktop", "dark"],
    ["desktop", "light"],
  ];
  for (const [size, colorScheme] of looks) {
    const audited = (size === "phone") === (colorScheme === "dark");
    if (!audited && !folder) continue;
    await page.setViewportSize({ phone, desktop }[size].viewport);
    await page.emulateMedia({ colorScheme });
    if (folder)
      await page.screenshot({
        path: `${folder}/${name}-${size}-${colorScheme}.png`,
        fullPage: size === "phone" && !(await page.locator("dialog").count()),
      });
    if (!audited) continue;

    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { overflow, findings } = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      return {
        overflow: document.documentElement.scrollWidth - window.innerWidth,
        findings: violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`),
      };
    });
    expect.soft(findings, `${name}, ${size}, ${colorScheme}`).toEqual([]);
    expect.soft(overflow, `${name} is wider than a ${size}`).toBeLessThanOrEqual(0);
  }
}
