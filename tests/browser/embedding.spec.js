import { button, expect, press, status, test } from "./support/page.js";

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

    await frame.getByRole("link", { name: "Lab" }).click();
    await press(frame, "Settings");
    await frame.getByRole("textbox", { name: "Pack" }).fill("2，3，4，5");
    await press(frame, "Solve");
    await expect(status(frame)).toContainText(/^Solved.*2 3 4 5/);

    await frame.getByRole("link", { name: "Memory" }).click();
    await button(frame.locator("section", { hasText: "Keep a copy" }), "Export").click();
    expect(JSON.parse(await frame.getByLabel("The file as text").inputValue()).bots).toHaveLength(1);
    await expect(frame.locator("#app")).not.toContainText("Exported as");
  });
}
