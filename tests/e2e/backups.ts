import { readFileSync } from 'node:fs';
import { button, expect, fromHeader } from './player';

export async function exportFrom(page) {
  await fromHeader(page, 'Backup');
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const text = readFileSync(await (await download).path(), 'utf8');
  await button(page, 'Close').click();
  return text;
}

export async function choose(page, text) {
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function importTo(page, text, report) {
  await fromHeader(page, 'Backup');
  await choose(page, text);
  await expect(page.getByRole('dialog')).toContainText(report);
  await button(page, 'Close').click();
}

export async function erase(page) {
  await fromHeader(page, 'Backup');
  for (const name of ['Erase everything', 'Erase']) await button(page, name).click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await button(page, 'Close').click();
}

/** Leaves the browser as a release did, from the text of a sample of its storage. */
export async function restoreStorage(page, base, json) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><link rel="icon" href="data:,">' }),
  );
  await page.goto(new URL('blank', base).href);
  await page.evaluate(async (sample) => {
    const { localStorage: texts, indexedDB: { version, ...stores } = {} } = JSON.parse(sample);
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
    if (!version) return;
    const opening = indexedDB.open('fogbound', version);
    opening.onupgradeneeded = () => {
      for (const [name, contents] of Object.entries(stores)) {
        const isGames = name === 'games';
        const store = opening.result.createObjectStore(name, isGames ? { keyPath: 'key' } : {});
        if (isGames) store.createIndex('lists', 'lists', { multiEntry: true });
        for (const [key, value] of Object.entries(contents)) store.put(value, isGames ? undefined : key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, json);
}

export async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const closed = context.waitForEvent('close');
  for (const { id } of (await session.send('SystemInfo.getProcessInfo')).processInfo)
    process.kill(id, 'SIGKILL');
  await closed;
}
