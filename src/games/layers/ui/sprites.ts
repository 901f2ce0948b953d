import { range } from '../../../core/lists';
import { seededRandom } from '../../../core/random';
import { FIELD_WIDTH, FLOOR_THICKNESS } from '../rules/physics';

const COLOURS = [
  'accent',
  'bone',
  'gold',
  'glow',
  'ink',
  'outline',
  'rock',
  'seam',
  'stone',
  'wood',
] as const;
export type Palette = Record<(typeof COLOURS)[number], string>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    COLOURS.map((name) => [name, style.getPropertyValue(`--color-${name}`)]),
  ) as Palette;
}

export const WALL_HEIGHT = 480;
export const ROOF_HEIGHT = 26;
export const MINER_BOX = 48;
export const GLOW_BOX = 200;

type Pen = CanvasRenderingContext2D;

function shape(pen: Pen, path: string, fill?: string): void {
  const outline = new Path2D(path);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
  pen.stroke(outline);
}

function drawWall(pen: Pen, palette: Palette): void {
  const random = seededRandom(999);
  pen.fillStyle = palette.rock;
  pen.fillRect(0, 0, FIELD_WIDTH, WALL_HEIGHT + 1);
  pen.strokeStyle = palette.seam;
  for (const band of range(0, 5)) {
    const top = band * 80;
    shape(pen, `M-5 ${top + 14}q45 ${random.int(-14, 14)} 90 0t90 0t90 0t100 0`);
    for (const left of [30, 135, 240]) {
      const [x, y] = [left + random.int(0, 70), top + random.int(40, 66)];
      const detail = random.pick([
        'l4-8 10-2 7 6-2 7-13 2z',
        'l7-7m-1 8l8-8m-1 8l6-6',
        'l3-5 7 1 1 5-7 2zm16 4h3',
        'a2 2 0 1 1 4 0a4 4 0 1 1-8 0a7 7 0 1 1 14 0l-4 1',
      ]);
      shape(pen, `M${x} ${y}${detail}`);
    }
  }
  pen.globalAlpha = 0.45;
  for (const x of [-2, FIELD_WIDTH - 8]) shape(pen, `M${x} -5h10v${WALL_HEIGHT + 10}h-10z`, palette.wood);
}

function drawBeam(pen: Pen, colour: string): void {
  shape(pen, `M-2 1h${FIELD_WIDTH + 4}v${FLOOR_THICKNESS - 1}H-2z`, colour);
  pen.globalAlpha = 0.5;
  pen.lineWidth = 1;
  for (const plank of range(0, 5))
    shape(pen, `M${plank * 60 + 30} 1v11m5-6h1m8 ${plank % 2 ? 2 : -1}q14-2 30 0`);
}

function drawRoof(pen: Pen, palette: Palette): void {
  for (const tooth of range(0, 17))
    shape(
      pen,
      `M${tooth * 20} 4l${9 + (tooth % 3)} ${ROOF_HEIGHT - 5 - (tooth % 2) * 5}L${tooth * 20 + 20} 4z`,
      palette.stone,
    );
  shape(pen, `M-2-2h${FIELD_WIDTH + 4}v8H-2z`, palette.outline);
}

/** The hunt's explorer, facing right, feet at the bottom of the box. */
function drawMiner(pen: Pen, palette: Palette, legs: string, coat: string): void {
  pen.translate(MINER_BOX / 2, MINER_BOX - 1);
  pen.lineWidth = 2.6;
  shape(pen, legs);
  pen.lineWidth = 1.3;
  shape(pen, 'M-5-17q-5 6-4 12q9 2 18 0q1-6-4-12z', coat);
  shape(pen, 'M10-12h5l1 7H9z', palette.gold);
  shape(pen, 'M1-27a6 6 0 1 0 .1 0M0-21v1M4-21v1', palette.bone);
  shape(pen, 'M-11-25q4 0 6-4q6-6 12 0q2 4 6 4q-5 3-12 1q-7 2-12-1z', palette.outline);
  pen.strokeStyle = palette.gold;
  shape(pen, 'M-7-25q4 0 8-2q4 2 8 2');
}

function drawGlow(pen: Pen, palette: Palette): void {
  const middle = GLOW_BOX / 2;
  const light = pen.createRadialGradient(middle, middle, 8, middle, middle, middle);
  light.addColorStop(0, palette.glow);
  light.addColorStop(1, `${palette.glow}00`);
  pen.globalAlpha = 0.35;
  pen.fillStyle = light;
  pen.fillRect(0, 0, GLOW_BOX, GLOW_BOX);
}

export type Sprites = Record<
  'wall' | 'beam' | 'goldBeam' | 'roof' | 'glow' | 'standing' | 'striding' | 'falling' | 'ghost',
  HTMLCanvasElement
>;

/** Inked once at the screen's own resolution, so that a frame is only a few copies. */
export function makeSprites(palette: Palette, scale: number): Sprites {
  function sprite(width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const pen = canvas.getContext('2d')!;
    pen.scale(scale, scale);
    Object.assign(pen, { strokeStyle: palette.outline, lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
    draw(pen);
    return canvas;
  }
  const miner = (legs: string, coat = palette.accent): HTMLCanvasElement =>
    sprite(MINER_BOX, MINER_BOX, (pen) => drawMiner(pen, palette, legs, coat));
  return {
    wall: sprite(FIELD_WIDTH, WALL_HEIGHT + 1, (pen) => drawWall(pen, palette)),
    beam: sprite(FIELD_WIDTH, FLOOR_THICKNESS + 1, (pen) => drawBeam(pen, palette.wood)),
    goldBeam: sprite(FIELD_WIDTH, FLOOR_THICKNESS + 1, (pen) => drawBeam(pen, palette.gold)),
    roof: sprite(FIELD_WIDTH, ROOF_HEIGHT + 1, (pen) => drawRoof(pen, palette)),
    glow: sprite(GLOW_BOX, GLOW_BOX, (pen) => drawGlow(pen, palette)),
    standing: miner('M-3-5v4h2M3-5v4h2'),
    striding: miner('M-3-5l-4 4M3-5l4 4h2'),
    falling: miner('M-4-5l-5 1M4-5l4 2'),
    ghost: miner('M-3-5v4h2M3-5v4h2', palette.bone),
  };
}
