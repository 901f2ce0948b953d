// Lints and formats the project's own Python with Ruff. `--write` formats it in place.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const ruff = new Workspace(
  {
    'line-length': 120,
    'target-version': 'py314',
    // Values from a learner's program can be anything.
    lint: { select: ['E', 'F', 'W', 'B', 'UP', 'SIM', 'ANN'], ignore: ['ANN401'] },
  },
  PositionEncoding.Utf16,
);

function report(place, message) {
  console.error(`${place}: ${message}`);
  process.exitCode = 1;
}

const paths = [
  'src/python',
  'src/learn/exercises',
  'scripts/python',
  'scripts/questions',
  'scripts/course',
].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.py') ? [`${folder}/${name}`] : [])),
);
for (const path of paths) {
  if (process.argv.includes('--write')) writeFileSync(path, ruff.format(readFileSync(path, 'utf8')));
  const source = readFileSync(path, 'utf8');
  for (const { code, message, start_location: start } of ruff.check(source))
    report(`${path}:${start.row}`, `${code} ${message}`);
  if (ruff.format(source) !== source) report(path, 'It is not formatted. Run `npm run format`.');
}
