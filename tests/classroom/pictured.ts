import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { range } from '../../src/core/lists';

function chunk(type, data = Buffer.alloc(0)) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

/** A PNG with four bytes to a pixel. `rowAt` gives those of each row. */
export function png(width, height, rowAt) {
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  const rows = range(1, height).flatMap((y) => [Buffer.alloc(1), rowAt(y)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', head),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND'),
  ]);
}

/** It does not compress: 122 pixels a side are 60 kB. */
export function noise(seed, side = 122) {
  return png(side, side, (y) =>
    createHash('shake128', { outputLength: 4 * side })
      .update(`${seed} ${y}`)
      .digest(),
  );
}

function picture(seed, side?) {
  return {
    data: `data:image/png;base64,${noise(seed, side).toString('base64')}`,
    description: `Chart ${seed}`,
  };
}

export function picturedWork(count, side?) {
  const items = range(1, count).map((number) => ({
    form: 'choice',
    text: `Where is buoy ${number}?`,
    options: ['North', 'South'],
    right: [0],
    picture: picture(number, side),
  }));
  return { id: 'abc-1', title: 'Charts', items };
}
