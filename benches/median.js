/**
 * The middle one of some measurements.
 * @template T
 * @param {T[]} values
 * @param {(value: T) => number} [size]
 * @returns {T}
 */
export const medianOf = (values, size = Number) => [...values].sort((a, b) => size(a) - size(b))[values.length >> 1];
