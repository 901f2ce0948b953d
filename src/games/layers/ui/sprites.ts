import { range } from '../../../core/lists';
import { FIELD_WIDTH, FLOOR_THICKNESS } from '../rules/physics';
import { STRATA, type Stratum } from '../rules/strata';
import { makeSprite, type Pen, shape } from './pen';
import { drawWall, ROCKS, WALL_HEIGHT } from './rock';

const COLOURS = ['accent', 'bone', 'gold', 'glow', 'ink', 'outline', 'stone', 'wood'] as const;
export type Palette = Record<(typeof COLOURS)[number], string> & { isNight: boolean };

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--color-${name}`)]);
  return { ...Object.fromEntries(colours), isNight: style.colorScheme === 'dark' } as Palette;
}

export const ROOF_HEIGHT = 26;
export const MINER_BOX = 48;
export const GLOW_BOX = 200;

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

type Sprite = HTMLCanvasElement;

export type Sprites = Record<
  'goldBeam' | 'roof' | 'glow' | 'standing' | 'striding' | 'falling' | 'ghost',
  Sprite
> & {
  strata: Record<Stratum, { wall: Sprite; beam: Sprite }>;
};

export function makeSprites(palette: Palette, scale: number): Sprites {
  const sprite = (width: number, height: number, draw: (pen: Pen) => void): Sprite =>
    makeSprite(width, height, scale, palette.outline, draw);
  const strata = STRATA.map((stratum) => [
    stratum,
    {
      wall: sprite(FIELD_WIDTH, WALL_HEIGHT + 1, (pen) => drawWall(pen, stratum, palette.isNight)),
      beam: sprite(FIELD_WIDTH, FLOOR_THICKNESS + 1, (pen) => drawBeam(pen, ROCKS[stratum].beam)),
    },
  ]);
  const miner = (legs: string, coat = palette.accent): HTMLCanvasElement =>
    sprite(MINER_BOX, MINER_BOX, (pen) => drawMiner(pen, palette, legs, coat));
  return {
    strata: Object.fromEntries(strata),
    goldBeam: sprite(FIELD_WIDTH, FLOOR_THICKNESS + 1, (pen) => drawBeam(pen, palette.gold)),
    roof: sprite(FIELD_WIDTH, ROOF_HEIGHT + 1, (pen) => drawRoof(pen, palette)),
    glow: sprite(GLOW_BOX, GLOW_BOX, (pen) => drawGlow(pen, palette)),
    standing: miner('M-3-5v4h2M3-5v4h2'),
    striding: miner('M-3-5l-4 4M3-5l4 4h2'),
    falling: miner('M-4-5l-5 1M4-5l4 2'),
    ghost: miner('M-3-5v4h2M3-5v4h2', palette.bone),
  };
}
