import type { ReactElement } from 'react';
import { FIELD_WIDTH } from '../rules/physics';
import type { Stratum } from '../rules/strata';
import { makeSprite, shape } from './pen';
import { drawWall, WALL_HEIGHT } from './rock';
import { readPalette } from './sprites';
import { useCanvas } from './useCanvas';

/** How much nearer the rock around the shaft seems than the wall behind it. */
const NEARNESS = 1.9;

function paintCavern(canvas: HTMLCanvasElement, stratum: Stratum): void {
  const [width, height] = [(canvas.width = canvas.clientWidth), (canvas.height = canvas.clientHeight)];
  if (width === 0) return;
  const { isNight, outline, glow, gold, wood } = readPalette();
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = pen.createPattern(
    makeSprite(FIELD_WIDTH, WALL_HEIGHT, NEARNESS, outline, (each) => drawWall(each, stratum, isNight)),
    'repeat',
  )!;
  pen.fillRect(0, 0, width, height);
  const shade = pen.createRadialGradient(
    width / 2,
    height / 2,
    height / 4,
    width / 2,
    height / 2,
    width * 0.6,
  );
  shade.addColorStop(0, `${outline}22`);
  shade.addColorStop(1, `${outline}${isNight ? 'dd' : '99'}`);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);

  Object.assign(pen, { strokeStyle: outline, lineWidth: 2.5, lineJoin: 'round' });
  for (const [way, y] of [
    [-1, height * 0.74],
    [1, height * 0.42],
  ] as const) {
    const reach = width / 2;
    const lamp = Math.min(reach - 40, height * 0.27 + 190);
    pen.setTransform(way, 0, 0, 1, width / 2, y);
    const light = pen.createRadialGradient(lamp, 52, 4, lamp, 52, 170);
    light.addColorStop(0, `${glow}aa`);
    light.addColorStop(1, `${glow}00`);
    pen.fillStyle = light;
    pen.fillRect(lamp - 170, -118, 340, 340);
    shape(pen, `M0 0H${reach + 5}v16H0zM${height * 0.27} 150l134-134h-22l-112 112z`, wood);
    shape(pen, `M${lamp} 16v18m-8 0h16l5 34h-26z`, gold);
  }
}

/** The rock that the shaft is cut through, where the screen is wide. It is drawn once for each stratum. */
export function Cavern({ stratum }: { stratum: Stratum }): ReactElement {
  const ref = useCanvas(stratum, (canvas) => paintCavern(canvas, stratum));
  return (
    <div aria-hidden="true" className="absolute inset-0 -z-1 hidden wide:block">
      <canvas ref={ref} className="size-full" />
    </div>
  );
}
