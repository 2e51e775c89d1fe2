/** Far above floating-point error, far below any real difference between two scores. */
const TOLERANCE = 1e-9;

/** Rounds half up, also where an exact half was computed as 62.49999999999999. */
export function roundHalfUp(value: number, decimals = 0): number {
  const scale = 10 ** decimals;
  return Math.floor(value * scale + 0.5 + TOLERANCE) / scale;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
