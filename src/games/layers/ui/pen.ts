export type Pen = CanvasRenderingContext2D;

export function shape(pen: Pen, path: string, fill?: string): void {
  const outline = new Path2D(path);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
  pen.stroke(outline);
}

/** A drawing inked once, at the screen's own resolution, so that a frame only has to copy it. */
export function makeSprite(
  width: number,
  height: number,
  scale: number,
  ink: string,
  draw: (pen: Pen) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext('2d')!;
  pen.scale(scale, scale);
  Object.assign(pen, { strokeStyle: ink, lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
  draw(pen);
  return canvas;
}
