/** After this long, a part of the app that has not arrived is said to have failed. */
export const LONGEST_FETCH_MS = 20_000;

/** Rejects if the promise has not settled in time. */
export function withinTime<T>(promise: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer in time.')), ms);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function pause(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A hidden page draws no frame, so it waits no longer than this for one. */
const LONGEST_FRAME_MS = 50;

let frame: Promise<void> | undefined;

/** Settles once what has just changed is on the screen. */
export function afterFrame(): Promise<void> {
  frame ??= new Promise((resolve) => {
    function settle(): void {
      clearTimeout(timer);
      cancelAnimationFrame(request);
      frame = undefined;
      setTimeout(resolve);
    }
    const timer = setTimeout(settle, LONGEST_FRAME_MS);
    const request = requestAnimationFrame(settle);
  });
  return frame;
}
