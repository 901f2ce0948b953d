/** To the other tabs that open one of the same name. Undefined where storage is blocked, as Firefox then refuses it. */
export function openTabChannel<Message>(
  name: string,
  hear?: (message: Message) => void,
): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel(name), {
      onmessage: ({ data }: MessageEvent<Message>) => hear?.(data),
    });
  } catch {
    return undefined;
  }
}
