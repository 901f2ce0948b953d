export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function freshId(): string {
  return `${Date.now().toString(36)}-${freshSeed().toString(36).slice(-4)}`;
}
