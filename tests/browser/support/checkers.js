// Plays Checkers as a screen reader would: by the squares' names alone.
import { RESULT, button, expect, hurried, open, press, status } from "./page.js";

export const GAMES = `[Event "Club night"] [Black "Ada <b>"] [White "Bo"] [Result "0-1"]
{<img src=x> A quiet start.} 1. 11-15 24-20 2. 15-19 23x16 3. 12x19 27-24 4. 8-12 24x15 5. 10x19 0-1
[Black "Cy"] [White "Di"] 1. 11-15 22-18 2. 9-13 *
[Event "A problem"] [FEN "W:W18,K27:B10,K1"] [Result "1/2-1/2"] *
`;

export const square = (page, number) => button(page, new RegExp(`^Square ${number},`));

/** Presses a piece and then each square that it lands on, for each of some moves such as `11-15 22x15x8`. */
export async function play(page, moves) {
  for (const number of moves.split(/\D/)) await square(page, number).click();
}

/** Makes the first move on offer, with all its hops. */
export async function firstMove(page) {
  await button(page, /(can move|must jump) to/)
    .first()
    .click();
  const landings = button(page, /(move|jump) here$/);
  do await landings.first().click();
  while (await landings.count());
}

/** Plays to the end, and returns the result. */
export const playOut = (page) =>
  hurried(page, async () => {
    for (;;) {
      await expect(status(page)).toHaveText(/(turn\.|jump\.|You win|You lose|Draw)$/i);
      const result = (await status(page).textContent()).match(RESULT);
      if (result) return result[0];
      await firstMove(page);
    }
  });

/** From the analysis board to the table. */
export async function playOn(page, opponent) {
  await press(page, "Play on from here");
  await page.getByRole("dialog").getByRole("link", { name: opponent, exact: true }).click();
  await expect(page).toHaveURL(/#\/checkers$/);
}

export async function openGames(page, text) {
  await open(page, "checkers");
  await press(page, "Settings");
  await chooseGames(page, text);
}

export const chooseGames = (page, text) =>
  page.getByLabel("Open games").setInputFiles({ name: "games.pdn", mimeType: "text/plain", buffer: Buffer.from(text) });

export const checkersScenes = {
  checkers: async (page) => {
    await open(page, "checkers?seed=1");
    await play(page, "11-15");
    await square(page, 1).click();
  },
  checkersEnding: async (page) => {
    await open(page, "checkers?fen=B:W14,23:B9");
    await play(page, "9x18x27");
    await expect(status(page)).toHaveText(/You win$/);
  },
  drawOffer: async (page) => {
    await open(page, "checkers?bot=human&name1=Maximilian+Smith&name2=Wilhelmina+Jones");
    await press(page, "Settings");
    await press(page, "Offer draw");
  },
  checkersRules: (page) => open(page, "checkers").then(() => press(page, "Rules")),
  checkersPuzzle: (page) => open(page, "puzzles?kind=checkers&puzzle=16"),
  checkersSlip: (page) => open(page, "puzzles?kind=checkers&puzzle=1").then(() => play(page, "26-31")),
  pdnList: async (page) => {
    await openGames(page, GAMES.repeat(4));
    await expect(status(page)).toContainText("12 games");
  },
  pdnReview: async (page) => {
    await openGames(page, GAMES);
    await page.getByRole("link", { name: /Ada/ }).click();
    await expect(status(page)).toContainText("mistake");
  },
  analysis: async (page) => {
    await open(page, "analysis");
    await play(page, "11-15 23-19");
    await press(page, "Step back");
    await play(page, "22-18");
    await button(page, /% 15x22/).waitFor();
  },
  setUp: (page) => open(page, "analysis").then(() => press(page, "Set up a position")),
  playOn: (page) => open(page, "analysis").then(() => press(page, "Play on from here")),
};
