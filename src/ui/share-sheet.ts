/** False where the device has no share sheet, or will not open it. */
export async function offerToShare(text: string): Promise<'shared' | 'closed' | false> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) && 'closed';
  }
}
