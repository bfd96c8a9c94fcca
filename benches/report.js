/**
 * Prints a figure. A `target` must be met; an `aim` is only reported.
 * @param {string} name
 * @param {number} value
 * @param {{ most?: number, least?: number, aim?: number }} [goal]
 */
export function report(name, value, { most, least, aim } = {}) {
  const missed = value > (most ?? Infinity) || value < (least ?? -Infinity);
  const target = most !== undefined ? `at most ${most}` : least !== undefined ? `at least ${least}` : "";
  const note = aim
    ? `aim: under ${aim}${value < aim ? "" : ", not reached"}`
    : target && `target: ${target}${missed ? ", MISSED" : ""}`;
  const figure = Number.isInteger(value) ? String(value) : value.toFixed(value < 10 ? 2 : 1);
  console.log(`${name.padEnd(64)}${figure.padStart(11)}  ${note}`);
  if (missed) process.exitCode = 1;
}
