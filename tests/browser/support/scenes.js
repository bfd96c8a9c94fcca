import { checkersScenes } from "./checkers.js";
import {
  EXPORT_V1,
  TWELVE,
  button,
  choose,
  expect,
  finish,
  importFile,
  moves,
  open,
  press,
  status,
  train,
} from "./page.js";

async function midGame(page, bot = "fembot") {
  await open(page, `femto?bot=${bot}&hand=2,3,7,10&seed=7`);
  await press(page, "Play 3");
  await expect(status(page)).not.toContainText("thinking");
  if (await button(page, /^Keep/).count()) await moves(page).first().click();
}

async function reply(page, link) {
  await open(page, link);
  await press(page, "Take 2");
  await expect(status(page)).toContainText("Your turn");
}

async function lab(page, settings) {
  await open(page, `lab?${settings}`);
  await press(page, "Reveal all");
  await expect(status(page)).toContainText("Solved");
}

/** Plays the lowest card in three games, and then once more against Reader. */
async function beRead(page) {
  for (const seed of [1, 2, 3]) await open(page, `femto?bot=random&seed=${seed}`).then(() => finish(page));
  await open(page, "femto?bot=reader&hand=3,5,7,10&seed=1");
  await press(page, "Play 3");
  await page.locator(".guess.right").waitFor();
}

const FRIENDS_LOSS = "aeaci3lborrwq43unfrww4z7mjxxiplsmfxgi33nezygs3dfhuzsm43fmvsd2miaaaaaaaqbd7lzbcvntp52ucg3d4sni9";

const then = (first, name) => async (page) => {
  await first(page);
  await press(page, name);
};

/** Ways to reach each state of the page that is worth looking at. */
export const scenes = {
  firstScene: (page) => open(page, "story"),
  raisingScene: (page) => open(page, "story?scene=3"),
  teachersScene: (page) => open(page, "story?scene=6"),
  lampsScene: then((page) => open(page, "story?scene=9"), "Lamp 4"),
  endingsScene: then((page) => open(page, "story?scene=13"), /^Count the endings/),
  lookingAheadScene: (page) => open(page, "story?scene=16"),
  loopScene: then((page) => open(page, "story?scene=18"), "Look ahead"),
  trainingScene: (page) => open(page, "story?scene=19"),
  teacherNotes: then((page) => open(page, "story?scene=10"), "Notes for a teacher"),
  table: then(midGame, "Play 7"),
  hint: then((page) => midGame(page, "perfect"), "Hint"),
  review: then((page) => midGame(page).then(() => finish(page)), "Review"),
  ending: (page) => open(page, "femto?bot=random&seed=7").then(() => finish(page)),
  friends: (page) =>
    open(page, "femto?bot=human&name1=Maximilian+Smith&name2=Wilhelmina+Jones&seed=3").then(() =>
      finish(page, undefined, /(wins|Draw) \d+–\d+$/),
    ),
  draft: then((page) => open(page, "femto?bot=human&deal=draft"), "Pick 7"),
  names: then((page) => open(page, "femto?bot=human"), "Give your names"),
  slip: then((page) => open(page, "puzzles?puzzle=30"), "Play 3"),
  untrained: (page) => open(page, "femto?bot=neural").then(() => button(page, "Train it now").waitFor()),
  reader: async (page) => {
    await beRead(page);
    await expect(status(page)).toContainText(/Reader guessed.*(Choose a card|keep\?)/);
  },
  life: async (page) => {
    for (let seed = 1; seed <= 9; seed++) await open(page, `matchsticks?pile=12&seed=${seed}`).then(() => finish(page));
  },
  firstGame: (page) => open(page, "femto"),
  taught: (page) => open(page, "femto?bot=learner&seed=7").then(() => finish(page)),
  practised: async (page) => {
    await open(page, "checkers?seed=1");
    await press(page, "Practise");
    await press(page, "Hurry");
    await button(page, "Play against it").waitFor();
  },
  ...checkersScenes,
  puzzles: (page) => open(page, "puzzles"),
  pilePuzzle: (page) => open(page, "puzzles?kind=matchsticks&day=2027-03-21"),
  puzzle: (page) => open(page, "puzzles?puzzle=1"),
  opponents: then(midGame, /^Opponent/),
  odds: then((page) => open(page, "checkers?bot=zero&odds=4"), /^Opponent/),
  settings: then(midGame, "Settings"),
  rules: then(midGame, "Rules"),
  link: then(then(midGame, "Settings"), "Copy link"),
  twelve: (page) => open(page, `femto?pack=${TWELVE}`),
  pile: (page) => importFile(page, EXPORT_V1).then(() => reply(page, "matchsticks?seed=1")),
  hundred: (page) => reply(page, "matchsticks?pile=100&take=9&seed=1"),
  counts: (page) => reply(page, "matchsticks?pile=100&take=9&bot=fembot"),
  unstarted: (page) => open(page, "train").then(() => page.locator(".curve-chart .key").first().waitFor()),
  room: (page) => train(page, "seed=1"),
  sticksRoom: (page) => train(page, "game=matchsticks&student=neural&pile=100&seed=1"),
  practice: async (page) => {
    await reply(page, "matchsticks?seed=1");
    await page.locator(".brain summary").click();
    await press(page, "Practise");
    await press(page, "Hurry");
    await button(page, "Play against it").waitFor();
  },
  workshop: (page) =>
    train(page, "game=matchsticks&teacher=random&rule=look-back&seed=1&seeds=20&compare=teacher:random,seed:1"),
  checkersRoom: (page) => train(page, "game=checkers&games=3&seed=1"),
  friendsList: async (page) => {
    await open(page, "matchsticks?bot=link");
    await press(page, "Take 2");
    await open(page, "friends");
  },
  byLink: then((page) => open(page, "femto?bot=link&hand=2,3,7,10"), "Play 7"),
  shared: async (page) => {
    await scenes.ending(page);
    await press(page, "Share");
    await page.goto(new URL(await page.getByRole("textbox", { name: "Link" }).inputValue(), page.url()).href);
    await button(page, "Play this deal").waitFor();
  },
  answered: async (page) => {
    await open(page, "matchsticks?bot=random&pile=3&seed=1");
    await press(page, "Take 3");
    // A friend's game from the same link, which they lost.
    await page.goto(new URL(`#/game/${FRIENDS_LOSS}`, page.url()).href);
    await button(page, "Send yours").waitFor();
  },
  challenges: async (page) => {
    await scenes.answered(page);
    await open(page, "friends");
  },
  resign: then((page) => open(page, "checkers"), "Resign"),
  handIn: then((page) => scenes.ending(page), "Hand in"),
  resetLearner: async (page) => {
    await open(page, "matchsticks?pile=5&seed=1").then(() => finish(page));
    await page.locator(".brain summary").click();
    await press(page, "Reset");
  },
  guesses: (page) => open(page, "lab"),
  lab: (page) => lab(page, "pack=5,7,9,13,16,18,20,24"),
  piles: (page) => lab(page, "game=matchsticks&pile=100"),
  experiment: async (page) => {
    await open(page, "lab?question=length");
    await press(page, "Simulate 100 games");
    await expect(status(page)).toContainText("Solved");
  },
  classResults: async (page) => {
    await open(page, "lab?play=random&question=total");
    await page.getByLabel("Make your guess").fill("18 25");
    await page
      .getByLabel("Your results")
      .fill("22 19 25 23 21 27 22 24 18 23 29 20 22 26 21 23 25 16 24 22 31 20 23 21");
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("Solved");
  },
  refusedResults: async (page) => {
    await open(page, "lab?question=hand");
    await page.getByLabel("Your results").fill("F5RX 5F87 YNX3 2N9C\nF5RX 5F87\n5 9");
    await expect(status(page)).toContainText("Solved");
  },
  columnGrid: async (page) => {
    await open(page, "lab?question=length");
    await expect(status(page)).toContainText("Solved");
    await page.locator("#lab-results").fill("1\t4\t6\n2\t5\t14\n3\t6\t19");
    await page.locator(".column-grid").waitFor();
  },
  games: async (page) => {
    await scenes.friendsList(page);
    await midGame(page);
    await open(page, "play");
  },
  teach: (page) => open(page, "teach"),
  maths: (page) => open(page, "lessons?lesson=maths"),
  memory: (page) => importFile(page, EXPORT_V1),
  journal: (page) => importFile(page, "tests/fixtures/export-v2.json"),
  preview: (page) =>
    open(page, "memory?oops=1")
      .then(() => choose(page, EXPORT_V1))
      .then(() => page.getByRole("dialog").waitFor()),
};
