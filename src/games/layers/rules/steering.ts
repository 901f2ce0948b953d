import type { Input } from './inputs';

export type Way = 'L' | 'R';

/** The keys and fingers that are down. The latest one steers. */
export class Steering {
  private held: { source: string; way: Way; counted: boolean }[] = [];

  constructor(private steering?: Way) {}

  press(source: string, way: Way): void {
    this.release(source);
    this.held.push({ source, way, counted: false });
  }

  release(source: string): void {
    this.held = this.held.filter((hold) => hold.source !== source);
  }

  releaseAll(): void {
    this.held = [];
  }

  /** What the run has not been told yet. It is not asked during a pause, so a key pressed then counts on resuming. */
  takeInputs(): Input[] {
    const presses = this.held.filter(({ counted }) => !counted);
    for (const press of presses) press.counted = true;
    const before = this.steering;
    this.steering = this.held.at(-1)?.way;
    if (presses.length > 0) return presses.map(({ way }) => way);
    if (this.steering === before) return [];
    return [this.steering === undefined ? 'o' : this.steering === 'L' ? 'l' : 'r'];
  }
}
