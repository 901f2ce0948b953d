import { browser } from './browser';
import { serveGzipped } from './gzip-server';
import { benchClassroom } from './web-classroom';
import { benchHistory } from './web-history';
import { benchLoading } from './web-loading';
import { benchMemory, benchReply } from './web-playing';
import { benchQuicksand } from './web-quicksand';

const PARTS: Record<string, (app: string) => Promise<void>> = {
  loading: benchLoading,
  history: benchHistory,
  memory: benchMemory,
  reply: benchReply,
  quicksand: benchQuicksand,
  classroom: benchClassroom,
};

const app = await serveGzipped('dist');
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run(app);
}
await browser.close();
