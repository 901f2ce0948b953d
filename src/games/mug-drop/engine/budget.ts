/** Leaves room, within the second that a reply may take, to start the worker and draw the move. */
export const THINKING_MS = 700;

/** 32 MB. */
export const TABLE_BITS = 22;
