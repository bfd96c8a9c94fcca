// The Checkers engine natively, beside rapid-draughts. The matches take minutes, so each is a section of its own.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { peerMove, peerPerft } from "./checkers-peer.js";
import { medianOf } from "./median.js";
import { report, reportRatios } from "./report.js";

/** @typedef {{ opening: string, points: number, ms: number, peerMs: number }} PeerGame */

const { CHECKERS = "", PEER_DEPTH = "7" } = process.env;
const GAMES = 98;
const PERFT_DEPTH = 9;
/** The six openings that tournaments barred as lost. */
const UNSOUND = ["9-14 21-17", "9-14 23-18", "10-14 21-17", "10-14 23-18", "11-16 23-19", "12-16 23-19"];

/** @param {(string | number)[]} args @returns {any} */
export const native = (...args) =>
  JSON.parse(execFileSync(CHECKERS, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 26 }));

/** Perft by the peer and then by us, so that a machine whose speed drifts slows both alike. */
function perftPair() {
  const start = performance.now();
  const lines = peerPerft(PERFT_DEPTH);
  const peerMs = performance.now() - start;
  /** @type {{ ms: number, count: number }} */
  const { ms, count } = native("perft", PERFT_DEPTH);
  if (count !== lines) throw new Error(`Perft gives ${count}, and the peer's ${lines}.`);
  return { lines, ms, peerMs, ratio: peerMs / ms };
}

/**
 * Our side referees, and asks for each of the peer's moves.
 * @param {number} index
 * @returns {Promise<PeerGame>}
 */
async function playPeer(index) {
  const referee = spawn(CHECKERS, ["game", String(index)], { stdio: ["pipe", "pipe", "inherit"] });
  let peerMs = 0;
  for await (const line of createInterface(referee.stdout)) {
    const message = JSON.parse(line);
    if (!message.fen) return { ...message, peerMs };
    const { move, ms } = await peerMove(message.fen, Number(PEER_DEPTH));
    peerMs += ms;
    referee.stdin.write(`${JSON.stringify(move)}\n`);
  }
  throw new Error(`Game ${index} against the peer did not finish.`);
}

export const checkersSections = {
  checkers() {
    const pairs = Array.from({ length: 7 }, perftPair);
    const { lines, ms, peerMs } = medianOf(pairs, (pair) => pair.ratio);
    report("Checkers perft: million lines a second", lines / ms / 1000);
    report("Checkers perft: the peer, million lines a second", lines / peerMs / 1000);
    reportRatios(
      "Checkers perft: times as fast as the peer",
      pairs.map((pair) => pair.ratio),
      { least: 100, aim: 300 },
    );

    const { itself, teacher } = native("learner");
    report("Checkers Learner's score after 300 games against itself", itself, { least: 0.85 });
    report("Checkers Learner's score after 24 against a weak teacher", teacher, { least: 0.6 });

    /** @type {boolean[]} */
    const endings = native("endings");
    report("Checkers endings a king ahead that level 5 wins", endings.filter(Boolean).length, {
      least: endings.length,
    });
  },

  "checkers-levels"() {
    report("Checkers level 1's score against Fembot", native("fembot"), { least: 0.5 });
    for (const level of [1, 2, 3, 4, 5]) {
      report(`Checkers level ${level}'s score against the one below`, native("level", level), { least: 0.7 });
    }
  },

  zero() {
    const { score, losses, time } = native("zero");
    report("Zero against Minimax 5: score", score, { least: 0.7 });
    report("Zero against Minimax 5: losses", losses);
    report("Zero against Minimax 5: share of its time", time, { most: 0.1 });

    /** @type {boolean[]} */
    const wins = native("long-wins");
    report("Long four-piece wins that Zero wins", wins.filter(Boolean).length, { least: wins.length });
  },

  "zero-techniques"() {
    for (const [name, { score, time }] of Object.entries(native("techniques"))) {
      report(`Zero ${name}: score against Zero`, score);
      report(`Zero ${name}: share of its time`, time);
    }
  },

  async "checkers-peer"() {
    /** @type {PeerGame[]} */
    const games = [];
    // Two games at once, so that our side thinks in one while the peer does in the other.
    const lane = async (/** @type {number} */ first) => {
      for (let index = first; index < GAMES; index += 2) games.push(await playPeer(index));
    };
    await Promise.all([lane(0), lane(1)]);
    /** @param {"points" | "ms" | "peerMs"} figure */
    const total = (figure) => games.reduce((sum, game) => sum + game[figure], 0);
    const losses = games.filter((game) => game.points === 0 && !UNSOUND.includes(game.opening));
    const name = `Level 5 against the peer at depth ${PEER_DEPTH}`;
    report(`${name}: score`, total("points") / GAMES, { least: 0.9 });
    report(`${name}: losses, sound openings`, losses.length, { most: 0 });
    report(`${name}: our seconds`, total("ms") / 1000);
    report(`${name}: its seconds`, total("peerMs") / 1000);
    report(`${name}: share of its time`, total("ms") / total("peerMs"), { most: 1 });
  },
};
