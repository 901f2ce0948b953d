export interface Announcement {
  text: string;
  /** Differs every time, so that the same words are spoken again. */
  serial: number;
  /** Whether it only tells of a move that can be seen anyway. */
  isRoutine?: boolean;
  /** Whether it is a hint's words. */
  isAdvice?: boolean;
}

let serial = 0;

export function announce(text: string): Announcement {
  return { text, serial: serial++ };
}
