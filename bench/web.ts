// Usage: npm run bench:web -- [--baseline <folder of another build>] [part…]
import { parseArgs } from 'node:util';
import { browser } from './browser';
import { serveGzipped } from './gzip-server';
import { benchClassroom } from './web-classroom';
import { benchCourse } from './web-course';
import { benchEverything } from './web-everything';
import { benchGradebook } from './web-gradebook';
import { benchHistory } from './web-history';
import { benchLoading } from './web-loading';
import { benchMarking } from './web-marking';
import { benchMoves } from './web-moves';
import { benchMemory, benchReply } from './web-playing';
import { benchPython } from './web-python';
import { benchQuicksand } from './web-quicksand';
import { benchTyping } from './web-typing';
import { benchUpdates } from './web-updates';

const PARTS: Record<string, (app: string, baseline?: string) => Promise<void>> = {
  loading: benchLoading,
  updates: benchUpdates,
  moves: benchMoves,
  history: benchHistory,
  memory: benchMemory,
  reply: benchReply,
  quicksand: benchQuicksand,
  classroom: benchClassroom,
  gradebook: benchGradebook,
  python: benchPython,
  typing: benchTyping,
  course: benchCourse,
  marking: benchMarking,
  everything: benchEverything,
};

const app = await serveGzipped('dist');
const { values, positionals: chosen } = parseArgs({
  options: { baseline: { type: 'string' } },
  allowPositionals: true,
});
const baseline = values.baseline && (await serveGzipped(values.baseline));
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run(app, baseline);
}
await browser.close();
