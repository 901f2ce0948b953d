import { dangerOf } from '../rules/peril';
import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FINE,
  FLOOR_SPACING,
  FLOOR_THICKNESS,
  floorDepth,
  GAP_WIDTH,
  type Run,
} from '../rules/physics';
import type { Tape } from '../rules/tape';
import { GLOW_BOX, makeSprites, MINER_BOX, readPalette, ROOF_HEIGHT, WALL_HEIGHT } from './sprites';

/** The roof hangs above the field, so its points are exactly where a run ends. */
export const CANVAS_HEIGHT = FIELD_HEIGHT + ROOF_HEIGHT;

export type Paint = (tape: Tape, blend: number, ghost?: Tape) => void;

function between({ previous, run }: Tape, blend: number, field: 'x' | 'feet' | 'ceiling'): number {
  const value = previous[field] + (run[field] - previous[field]) * (run.ending ? 1 : blend);
  return field === 'x' ? value : value / FINE;
}

/** Sizes the canvas to the pixels that it covers. Make a new painter when those or the theme change. */
export function makePainter(canvas: HTMLCanvasElement): Paint {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  const scale = canvas.width / FIELD_WIDTH;
  const palette = readPalette();
  const sprites = makeSprites(palette, scale);
  const pen = canvas.getContext('2d', { alpha: false })!;
  const wallDrift = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 0.5;
  const pixels = (length: number): number => Math.round(length * scale);
  const alarm = pen.createLinearGradient(0, 0, 0, pixels(220));
  alarm.addColorStop(0, palette.accent);
  alarm.addColorStop(1, `${palette.accent}00`);
  pen.font = `bold ${pixels(13)}px Georgia, serif`;
  pen.textAlign = 'center';
  let facing = 1;

  function paintFloor(index: number, gap: number, y: number, goal: number): void {
    const number = index + 1;
    const beam = number % 100 === 0 || number === goal ? sprites.goldBeam : sprites.beam;
    const [left, right, top] = [pixels(gap - GAP_WIDTH / 2), pixels(gap + GAP_WIDTH / 2), pixels(y)];
    pen.drawImage(beam, 0, 0, left, beam.height, 0, top, left, beam.height);
    pen.drawImage(
      beam,
      right,
      0,
      beam.width - right,
      beam.height,
      right,
      top,
      beam.width - right,
      beam.height,
    );
    pen.fillStyle = palette.ink;
    pen.fillRect(left - pixels(3), top, pixels(3), pixels(FLOOR_THICKNESS + 1));
    pen.fillRect(right, top, pixels(3), pixels(FLOOR_THICKNESS + 1));
    if (number % 5 === 0 || number === goal) {
      pen.fillText(
        String(number),
        pixels(gap < FIELD_WIDTH / 2 ? FIELD_WIDTH - 28 : 28),
        top + pixels(FLOOR_THICKNESS + 16),
      );
    }
  }

  function poseOf({ fall, heading, step }: Run): HTMLCanvasElement {
    if (fall > 0) return sprites.falling;
    return heading !== 0 && step % 16 < 8 ? sprites.striding : sprites.standing;
  }

  function paintMiner(sprite: HTMLCanvasElement, x: number, feet: number, way: number): void {
    pen.setTransform(way, 0, 0, 1, pixels(x), pixels(feet));
    pen.drawImage(sprite, -pixels(MINER_BOX / 2), -pixels(MINER_BOX - 1));
    pen.resetTransform();
  }

  return (tape, blend, ghost) => {
    const { run, shaft, goal } = tape;
    const top = between(tape, blend, 'ceiling') - ROOF_HEIGHT;
    const [x, feet] = [between(tape, blend, 'x'), between(tape, blend, 'feet') - top];

    for (let y = -(((top + WALL_HEIGHT) * wallDrift) % WALL_HEIGHT); y < CANVAS_HEIGHT; y += WALL_HEIGHT)
      pen.drawImage(sprites.wall, 0, pixels(y));
    pen.drawImage(sprites.glow, pixels(x - GLOW_BOX / 2), pixels(feet - 14 - GLOW_BOX / 2));

    const first = Math.max(0, Math.floor((top - floorDepth(0)) / FLOOR_SPACING));
    for (let index = first; index < goal && floorDepth(index) - top < CANVAS_HEIGHT; index++) {
      paintFloor(index, shaft[index]!, floorDepth(index) - top, goal);
    }

    if (ghost) {
      pen.globalAlpha = 0.5;
      paintMiner(
        sprites.ghost,
        between(ghost, blend, 'x'),
        between(ghost, blend, 'feet') - top,
        ghost.run.heading || 1,
      );
      pen.globalAlpha = 1;
    }

    if (dangerOf(run) > 0) {
      pen.globalAlpha = Math.min(1, dangerOf(run)) * 0.7;
      pen.fillStyle = alarm;
      pen.fillRect(0, 0, canvas.width, pixels(220));
      pen.globalAlpha = 1;
    }
    facing = run.heading || facing;
    paintMiner(poseOf(run), x, feet, facing);
    pen.drawImage(sprites.roof, 0, 0);
  };
}
