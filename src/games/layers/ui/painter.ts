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
  speedOf,
} from '../rules/physics';
import { BOUNDARIES, layerAt, stratumOf } from '../rules/strata';
import { Tape } from '../rules/tape';
import { WALL_HEIGHT } from './rock';
import { GLOW_BOX, makeSprites, MINER_BOX, readPalette, ROOF_HEIGHT } from './sprites';

/** The roof hangs above the field, so its points are exactly where a run ends. */
export const CANVAS_HEIGHT = FIELD_HEIGHT + ROOF_HEIGHT;

/** What else is shown in the shaft. */
export interface Company {
  ghost?: { tape: Tape; name: string };
  /** The player's best depth, in floors. */
  best?: number;
}

export type Paint = (tape: Tape, blend: number, company: Company) => void;

/** In steps. */
const SQUASH_LASTS = 16;
const DUST_LASTS = 42;
const STREAKS = [22, 71, 118, 163, 209, 248, 297, 338];

function between({ previous, run }: Tape, blend: number, field: 'x' | 'feet' | 'ceiling'): number {
  const value = previous[field] + (run[field] - previous[field]) * blend;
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
  const isLively = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const pixels = (length: number): number => Math.round(length * scale);
  const box = (x: number, y: number, width: number, height: number): void =>
    pen.fillRect(pixels(x), pixels(y), pixels(width), pixels(height));

  const alarm = pen.createLinearGradient(0, 0, 0, pixels(220));
  alarm.addColorStop(0, palette.accent);
  alarm.addColorStop(1, `${palette.accent}00`);
  pen.font = `bold ${pixels(15)}px Georgia, serif`;
  pen.textAlign = 'center';
  let facing = 1;
  let wasFalling = false;
  let landing = { step: -Infinity, x: 0, feet: 0 };

  /** The rock changes at a floor, though the wall itself drifts past more slowly, to seem further off. */
  function paintWall(top: number, firstFloor: number): void {
    const layer = layerAt(firstFloor);
    const change = Math.max(
      0,
      Math.min(canvas.height, pixels(floorDepth((BOUNDARIES[layer + 1] ?? Infinity) - 1) - top)),
    );
    const height = pixels(WALL_HEIGHT);
    for (
      let y = -pixels(isLively ? ((top + WALL_HEIGHT) / 2) % WALL_HEIGHT : 0);
      y < canvas.height;
      y += height
    ) {
      const above = Math.max(0, Math.min(height, change - y));
      const [upper, lower] = [
        sprites.strata[stratumOf(layer)].wall,
        sprites.strata[stratumOf(layer + 1)].wall,
      ];
      if (above > 0) pen.drawImage(upper, 0, 0, upper.width, above, 0, y, upper.width, above);
      if (above < height)
        pen.drawImage(
          lower,
          0,
          above,
          lower.width,
          height - above,
          0,
          y + above,
          lower.width,
          height - above,
        );
    }
  }

  function paintFloor(index: number, gap: number, y: number, goal: number): void {
    const number = index + 1;
    const beam =
      number % 100 === 0 || number === goal
        ? sprites.goldBeam
        : sprites.strata[stratumOf(layerAt(number))].beam;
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
    box(gap - GAP_WIDTH / 2 - 3, y, 3, FLOOR_THICKNESS + 1);
    box(gap + GAP_WIDTH / 2, y, 3, FLOOR_THICKNESS + 1);
    if (number % 5 === 0 || number === goal)
      pen.fillText(
        String(number),
        pixels(gap < FIELD_WIDTH / 2 ? FIELD_WIDTH - 28 : 28),
        top + pixels(FLOOR_THICKNESS + 17),
      );
  }

  function paintBest(best: number, y: number): void {
    pen.fillStyle = palette.accent;
    for (let x = 4; x < FIELD_WIDTH; x += 24) box(x, y, 14, 3);
    pen.fillText(`Your best: ${best}`, pixels(FIELD_WIDTH / 2), pixels(y - 6));
  }

  function paintStreaks(run: Run, top: number): void {
    const pace = speedOf(run) / 800;
    pen.globalAlpha = 0.22 * pace;
    pen.fillStyle = palette.ink;
    for (const x of STREAKS)
      box(x, CANVAS_HEIGHT - ((top * 1.7 + x * x) % (CANVAS_HEIGHT + 120)), 1.5, 30 + 90 * pace);
    pen.globalAlpha = 1;
  }

  function paintDust(age: number, top: number): void {
    pen.globalAlpha = 0.6 * (1 - age);
    pen.fillStyle = palette.ink;
    for (let speck = -4; speck <= 4; speck++) {
      const lift = (14 + ((speck * speck * 7) % 13)) * Math.sin(age * 2.4);
      box(landing.x + speck * (2 + 9 * Math.sqrt(age)) - 1.5, landing.feet - top - 3 - lift, 3, 3);
    }
    pen.globalAlpha = 1;
  }

  function poseOf({ fall, heading, step }: Run): HTMLCanvasElement {
    if (fall > 0) return sprites.falling;
    return heading !== 0 && step % 16 < 8 ? sprites.striding : sprites.standing;
  }

  /** A negative squash is a stretch. */
  function paintMiner(sprite: HTMLCanvasElement, x: number, feet: number, way: number, squash = 0): void {
    pen.setTransform(way * (1 + squash), 0, 0, 1 - squash, pixels(x), pixels(feet));
    pen.drawImage(sprite, -pixels(MINER_BOX / 2), -pixels(MINER_BOX - 1));
    pen.resetTransform();
  }

  function paintGhost({ tape, name }: NonNullable<Company['ghost']>, blend: number, top: number): void {
    const [x, feet] = [between(tape, blend, 'x'), between(tape, blend, 'feet') - top];
    pen.globalAlpha = 0.55;
    paintMiner(sprites.ghost, x, feet, tape.run.heading || 1);
    pen.globalAlpha = 1;
    pen.fillStyle = palette.ink;
    const arrow = feet > CANVAS_HEIGHT + 30 ? ' ↓' : feet < ROOF_HEIGHT ? ' ↑' : '';
    pen.fillText(
      name + arrow,
      pixels(Math.max(50, Math.min(FIELD_WIDTH - 50, x))),
      pixels(Math.max(ROOF_HEIGHT + 18, Math.min(CANVAS_HEIGHT - 8, feet - 38))),
      pixels(100),
    );
  }

  return (tape, frameBlend, { ghost, best }) => {
    const { run, shaft, goal } = tape;
    const blendOf = (each: Tape): number =>
      each.run.ending || each.run.step >= each.lastStep ? 1 : frameBlend;
    const blend = blendOf(tape);
    const top = between(tape, blend, 'ceiling') - ROOF_HEIGHT;
    const [x, feet] = [between(tape, blend, 'x'), between(tape, blend, 'feet') - top];
    if (wasFalling && run.fall === 0 && isLively) landing = { step: run.step, x, feet: run.feet / FINE };
    wasFalling = run.fall > 0;
    const sinceLanding = run.step - landing.step;
    const first = Math.max(0, Math.floor((top - floorDepth(0)) / FLOOR_SPACING));

    paintWall(top, first);
    if (isLively) paintStreaks(run, top);
    pen.drawImage(sprites.glow, pixels(x - GLOW_BOX / 2), pixels(feet - 14 - GLOW_BOX / 2));
    if (best && Math.abs(best - first) < 8) paintBest(best, floorDepth(best) - FLOOR_SPACING / 2 - top);
    for (let index = first; index < goal && floorDepth(index) - top < CANVAS_HEIGHT; index++)
      paintFloor(index, shaft[index]!, floorDepth(index) - top, goal);
    if (ghost) paintGhost(ghost, blendOf(ghost.tape), top);
    if (dangerOf(run) > 0) {
      pen.globalAlpha = Math.min(1, dangerOf(run)) * 0.7;
      pen.fillStyle = alarm;
      box(0, 0, FIELD_WIDTH, 220);
      pen.globalAlpha = 1;
    }
    if (sinceLanding < DUST_LASTS) paintDust(sinceLanding / DUST_LASTS, top);
    facing = run.heading || facing;
    const squash =
      run.fall > 0 ? -run.fall / (FINE * 55) : 0.3 * Math.max(0, 1 - sinceLanding / SQUASH_LASTS);
    paintMiner(poseOf(run), x, feet, facing, isLively ? squash : 0);
    pen.drawImage(sprites.roof, 0, 0);
  };
}
