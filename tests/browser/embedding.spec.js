import { readFileSync } from "node:fs";
import { button, enter, expect, press, status, test } from "./support/page.js";

for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts"]) {
  test(`in a frame with sandbox="${sandbox}", forms work and the export can be copied as text`, async ({
    page,
    host,
  }) => {
    host.files.set(
      "course.html",
      `<iframe sandbox="${sandbox}" src="index.html#/matchsticks" width="1000" height="700"></iframe>`,
    );
    await page.goto(`${host.address}course.html`);
    const frame = page.frameLocator("iframe");
    await press(frame, "Settings");
    await frame.getByLabel("Pile").fill("3");
    await press(frame, "Begin");
    await press(frame, "Take 3");
    await expect(status(frame)).toHaveText(/You win$/);

    await enter(frame, "Teach", "Lab");
    await press(frame, "Settings");
    await frame.getByRole("textbox", { name: "Pack" }).fill("2，3，4，5");
    await press(frame, "Solve");
    await expect(status(frame)).toContainText(/^Solved.*2 3 4 5/);

    await frame.getByRole("link", { name: "Memory" }).click();
    await button(frame.locator("section", { hasText: "What the bots have learned" }), "Export").click();
    expect(JSON.parse(await frame.getByLabel("The file as text").inputValue()).bots).toHaveLength(1);
    await expect(frame.locator("#app")).not.toContainText("Exported as");
  });
}

test("in the frame that the docs show, a lesson's Print reaches the browser", async ({ page, host }) => {
  const [documented] = readFileSync("docs/hosting.md", "utf8").match(/<iframe.*<\/iframe>/s);
  host.files.set("course.html", documented.replace(/src="[^"]*"/, 'src="index.html#/lessons?lesson=maths"'));
  await page.addInitScript(() => addEventListener("beforeprint", () => (document.body.dataset.printed = "yes")));
  await page.goto(`${host.address}course.html`);
  const frame = page.frameLocator("iframe");
  await press(frame, "Print");
  await expect(frame.locator("body")).toHaveAttribute("data-printed");
});
