// The baseline for Checkers: npm's rapid-draughts, which numbers its squares from 0.
import { DraughtsPlayer } from "rapid-draughts";
import {
  EnglishDraughts,
  EnglishDraughtsBitSquare,
  EnglishDraughtsComputerFactory,
  EnglishDraughtsEngineFactory,
} from "rapid-draughts/english";

/** The peer's bit for each of our squares. */
const BITS = new Map(
  Object.values(EnglishDraughtsBitSquare).map((bit) => {
    const { board } = EnglishDraughts.setup({ board: { light: bit, dark: 0, king: 0 } });
    return [Number(board.find((square) => square.piece)?.position) + 1, bit];
  }),
);

/** @param {string[]} pieces Such as `K18`. */
const bitboard = (pieces) => pieces.reduce((sum, piece) => sum + Number(BITS.get(Number(piece.replace("K", "")))), 0);

/**
 * Counts as we do: the last move is not played.
 * @param {number} depth
 * @returns {number}
 */
export function peerPerft(depth, engine = EnglishDraughtsEngineFactory.setup()) {
  if (depth === 1) return engine.moves.length;
  let lines = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    lines += peerPerft(depth - 1, next);
  }
  return lines;
}

/**
 * The peer's move, as `benches/checkers.rs` reads it, and the time that it took.
 * It is given each position afresh, since it would call a game drawn sooner than the rules do.
 * @param {string} fen
 * @param {number} depth
 * @returns {Promise<{ move: [number, number[]], ms: number }>}
 */
export async function peerMove(fen, depth) {
  const [white, black] = fen
    .split(":")
    .slice(1)
    .map((side) => side.slice(1).split(","));
  const kings = [...white, ...black].filter((piece) => piece.startsWith("K"));
  const game = EnglishDraughts.setup({
    player: fen.startsWith("B") ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { light: bitboard(white), dark: bitboard(black), king: bitboard(kings) },
  });
  const start = performance.now();
  const { origin, destination, captures } = await EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth })(game);
  const squares = captures.length > 0 ? captures : [destination];
  return { move: [origin + 1, squares.map((square) => square + 1)], ms: performance.now() - start };
}
