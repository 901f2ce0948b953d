/** A promise that the benchmark holds the game to. Breaking one fails the run. */
export function check(kept: boolean, promise: string): void {
  if (kept) return;
  console.error(`BROKEN: ${promise}`);
  process.exitCode = 1;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** In milliseconds. Unlike the clock's, it does not depend on what else the machine is doing. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
