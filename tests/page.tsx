import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, vi } from 'vitest';
import { pause } from '../src/platform/timing';

/** Leaves a save where version 1 kept it, for the next visit to bring in. */
export function store(key, value) {
  localStorage.setItem(
    `fogbound:${key}`,
    typeof value === 'string' ? value : JSON.stringify({ v: 1, ...value }),
  );
}

let open;

// A write that is still under way would tell a page that has been taken down.
afterEach(async () => {
  cleanup();
  vi.useRealTimers();
  await Promise.race([open?.outbox.flush().then(() => open.connection.notes()), pause(500)]);
});

/** Everything in one of the logbook's stores, once the page's writes are done. */
export async function storedIn(name) {
  await act(() => open.outbox.flush());
  return open.connection.use((database) => database.getAll(name));
}

/** A kind's records, latest first. */
export async function records(kind) {
  const all = (await storedIn('games')).map(({ record }) => record);
  return all.filter((record) => record.kind === kind).toSorted((a, b) => b.playedAt - a.playedAt);
}

export async function latest(kind) {
  return (await records(kind))[0];
}

/** Loads the app from nothing but storage, as a visit or a reload does. */
export async function visit(address = '/') {
  cleanup();
  await open?.outbox.flush();
  vi.resetModules();
  location.hash = address;
  const { App } = await import('../src/app/App');
  const { startLogbook } = await import('../src/logbook/start');
  startLogbook((await import('../src/app/games')).loadFormats);
  open = (await import('../src/logbook/logbook')).logbook;
  await open.refiled;
  render(<App />);
  return userEvent.setup();
}

export function status() {
  return screen.getByRole('status').textContent;
}

export function button(name) {
  return screen.getByRole('button', { name });
}

/** Makes every write fail until the result is restored. */
export function fillStorage(after = 0) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  let room = after;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (room-- <= 0) throw new DOMException('full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}
