import { browser } from './browser';
import { serveGzipped } from './gzip-server';
import { benchLoading } from './web-loading';
import { benchMemory, benchPlaying, benchReply } from './web-playing';

const PARTS: Record<string, (app: string) => Promise<void>> = {
  loading: benchLoading,
  playing: (app) => benchPlaying(app, 0),
  history: (app) => benchPlaying(app, 10_000),
  memory: benchMemory,
  reply: benchReply,
};

const app = await serveGzipped('dist');
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run(app);
}
await browser.close();
