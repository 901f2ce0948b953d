// Every sample of every released format replays to what that release made of it.
import { readdirSync, readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { readTerm } from '../../src/classroom/classes';
import { fetchMarkers } from '../../src/classroom/markers';
import { ASSIGNMENTS } from '../../src/classroom/rules/assignment';
import { CLASSES } from '../../src/classroom/rules/class';
import { rowOf } from '../../src/classroom/rules/gradebook';
import { gradebookCsv } from '../../src/classroom/rules/gradebook-csv';
import { PACKS } from '../../src/classroom/rules/pack';
import { makeReport } from '../../src/classroom/rules/report';
import { WRITTEN } from '../../src/classroom/rules/written';
import { hash } from '../../src/core/hash';
import { range } from '../../src/core/lists';
import { HUNTS } from '../../src/games/hunt/rules/record';
import { HOMEWORK } from '../../src/games/lesson/rules/homework';
import { LESSONS } from '../../src/games/lesson/rules/record';
import { readProgress } from '../../src/games/mug-drop/puzzle-store';
import { CROSSINGS } from '../../src/games/quicksand/rules/record';
import { EXERCISES, PROGRAMS } from '../../src/learn/programs/program';
import { LAYOUT } from '../../src/logbook/database';
import { listDocuments } from '../../src/logbook/documents';
import { Logbook } from '../../src/logbook/logbook';
import { listPeople } from '../../src/logbook/people';
import { Reader } from '../../src/logbook/reader';
import { dailyStreaks } from '../../src/logbook/rules/streaks';
import { readStored } from '../../src/logbook/rules/versions';
import { readTallies } from '../../src/logbook/tallies';
import { readPythonSchedule } from '../../src/questions/scheduling';
import PINNED from '../fixtures/outcomes.json';
import { fillStorage } from '../page';
import {
  bring,
  exported,
  formats,
  gamesOn,
  hunt,
  listOn,
  restoreStorage,
  startedUp,
  tallyOn,
} from './device';
import { outcomesOf } from './outcomes';

const SAMPLES = readdirSync('tests/fixtures')
  .toSorted(new Intl.Collator('en', { numeric: true }).compare)
  .flatMap((file) => /^((?:backup|storage)-.*)\.json$/.exec(file)?.[1] ?? []);
const sample = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');

async function opened(name) {
  if (name.startsWith('storage')) await restoreStorage(JSON.parse(sample(name)));
  const device = await startedUp();
  if (name.startsWith('backup')) await bring(device, sample(name));
  return device;
}

async function documentsOn(device) {
  const lines = (await listDocuments(new Reader(device), PACKS)).map(
    ({ id, title, items }) =>
      `pack ${id} ${title}: ${items.map(({ text, definition }) => [text, definition].filter(Boolean).join('=')).join(' | ')}`,
  );
  for (const assignment of await listDocuments(new Reader(device), ASSIGNMENTS)) {
    const { id, title, damaged } = assignment;
    const rows = makeReport(assignment, await fetchMarkers(assignment)).entrants.map(
      ({ label, marks, programs, code }) =>
        [
          label,
          [...marks, ...programs].map(({ outcome }) => outcome[0]).join(''),
          ...Object.values(code.comment ?? {}),
        ].join(' '),
    );
    lines.push(`assignment ${id} ${title}: ${[...rows, ...damaged].join(' | ')}`);
  }
  for (const { id, title } of await listDocuments(new Reader(device), CLASSES)) {
    const { group, columns } = await readTerm(new Reader(device), id);
    const rows = group.pupils.map((pupil) => rowOf(columns, pupil, '2027-01-02'));
    lines.push(`class ${id} ${title}: ${gradebookCsv(columns, rows).trim()}`);
  }
  for (const kind of [WRITTEN, HOMEWORK])
    for (const view of await listDocuments(new Reader(device), kind))
      lines.push(`${kind.name} ${JSON.stringify(view)}`);
  for (const kind of [PROGRAMS, EXERCISES])
    for (const { id, title, versions, hints, solvings } of await listDocuments(new Reader(device), kind))
      lines.push(
        `${kind.name} ${id} ${title}: ${JSON.stringify([versions.map(({ value }) => value), hints, solvings.length > 0])}`,
      );
  return lines;
}

async function everyonesOutcomes(first) {
  const others = (await listPeople()).slice(1).map(({ id }) => new Logbook(id));
  const games = await Promise.all([first, ...others].map(gamesOn));
  return [...outcomesOf(games.flat()), ...(await documentsOn(first))];
}

test.each(SAMPLES)('%s replays as it was played', async (name) => {
  const device = await opened(name);
  expect(await everyonesOutcomes(device)).toEqual(PINNED[name]);
  expect(JSON.stringify(JSON.parse(await exported(device)).setAside)).not.toMatch(/playedAt/);
});

test('the samples have every kind at today’s version, so that raising one calls for a new sample', () => {
  const { games, documents } = JSON.parse(sample(SAMPLES.findLast((name) => /^backup-v\d+$/.test(name))));
  const kinds = [...formats.games.map(({ kind }) => kind), ...formats.documents];
  expect(new Set([...games, ...documents].map(({ kind, v }) => `${kind} ${v}`))).toEqual(
    new Set(kinds.map(({ name, version }) => `${name} ${version}`)),
  );
});

test('a raised version reads every earlier record, through its upgrade if it has one', () => {
  const record = hunt('a-1', 'N 4');
  const raised = {
    ...HUNTS,
    version: 5,
    upgrades: { ...HUNTS.upgrades, 4: (older) => ({ ...older, par: 7 }) },
  };
  expect(readStored([raised], { ...record, v: 2, moves: 'N 4' })).toEqual({ ...record, v: 5, par: 7 });
});

test('a change to what is derived from records comes with a new layout, which has it rebuilt', async () => {
  const { connection } = await opened('backup-v2-whole');
  const stores = await Promise.all(
    ['games', 'tallies', 'answers'].map((store) => connection.use((database) => database.getAll(store))),
  );
  const derived = JSON.stringify([
    stores[0].map(({ lists, counts }) => [lists, counts]),
    stores[1],
    stores[2],
  ]);
  expect({ LAYOUT, derived: hash(derived) }).toEqual({ LAYOUT: 3, derived: 3900018789 });
});

async function expectAsItWas(device) {
  expect(await tallyOn(device, HUNTS)).toMatchObject({ games: 4, wins: 3 });
  expect(await tallyOn(device, CROSSINGS)).toMatchObject({
    played: 4,
    'solved easy': 2,
    'solved medium': 1,
    flawless: 2,
  });
  expect(dailyStreaks(await readTallies(new Reader(device)), '2026-12-30')).toEqual({ current: 2, best: 2 });
  expect(await readProgress(new Reader(device))).toMatchObject({ steps: 3, solved: { size: 8 } });
  const schedule = await readPythonSchedule(new Reader(device), '2026-12-30');
  const memories = [...schedule.memories.values()];
  const count = (is) => memories.filter(is).length;
  expect([
    count(({ isMissed }) => !isMissed),
    count(({ due }) => due <= '2026-12-30'),
    count(({ due }) => due <= '2026-12-31'),
  ]).toEqual([29, 6, 22]);
}

test('a version 2 browser keeps its totals, streak and schedule, and its other pupils get their own logbooks', async () => {
  const device = await opened('storage-v2');
  await expectAsItWas(device);
  const attempts = async ({ id, name }) => [
    name,
    (await listOn(new Logbook(id), LESSONS, 'attempts')).map(({ record }) => record.work.name),
  ];
  expect(await Promise.all((await listPeople()).map(attempts))).toEqual([
    ['Ada', ['Ada']],
    ['Bob', ['Bob']],
    ['Cyd', ['Cyd']],
  ]);
  expect(await exported(device)).not.toMatch(/"name":"Cyd"/);
});

test('an upgrade that is cut short at any write shows everything meanwhile, and is finished by the next start', async () => {
  await restoreStorage(JSON.parse(sample('storage-v2')));
  const counting = fillStorage(Infinity);
  await startedUp();
  const writes = counting.mock.calls.length;
  counting.mockRestore();
  for (const room of range(1, writes - 1).filter((write) => write < 30 || write % 5 === 0)) {
    globalThis.indexedDB = new IDBFactory();
    localStorage.clear();
    await restoreStorage(JSON.parse(sample('storage-v2')));
    const full = fillStorage(room);
    const cutShort = await startedUp();
    expect([await tallyOn(cutShort, HUNTS), await documentsOn(cutShort)], `after ${room}`).toMatchObject([
      { games: 4, wins: 3 },
      PINNED['storage-v2'].slice(-2),
    ]);
    // As if the browser were killed, with all that it held in memory.
    cutShort.outbox.parcels.clear();
    full.mockRestore();

    const device = await startedUp();
    expect(await everyonesOutcomes(device), `after ${room}`).toEqual(PINNED['storage-v2']);
    await expectAsItWas(device);
  }
});

test('an earlier backup of a pack and a report adds nothing to the later ones, in either order', async () => {
  const [earlier, later] = [sample('backup-v2-earlier'), sample('backup-v2-whole')];
  for (const [name, files] of Object.entries({ forwards: [earlier, later], backwards: [later, earlier] })) {
    const device = new Logbook(name);
    for (const file of files) await bring(device, file);
    expect(await documentsOn(device)).toEqual(PINNED['backup-v2-whole'].slice(-2));
  }
});

/** The version 2 browser, with its own name changed and its pupils renamed. */
function sharedBy(host, pupils, keepsDocuments = false) {
  const storage = JSON.parse(
    sample('storage-v2').replace(/(?<="title":"Mixed bag","name":")\w+/g, (name) => pupils[name]),
  );
  storage.indexedDB.games = storage.indexedDB.games.filter(
    ({ record }) => record.work ?? (keepsDocuments && record.kind === 'pack'),
  );
  storage.localStorage = {
    'fogbound:settings': JSON.stringify({ v: 1, name: host, sound: true, marks: true }),
  };
  return storage;
}

async function attemptsOfEveryone() {
  const namesIn = async (id) =>
    (await listOn(new Logbook(id), LESSONS, 'attempts')).map(({ record }) => record.work.name);
  return Promise.all(
    (await listPeople()).map(async ({ id, name }) => `${name}: ${(await namesIn(id)).join()}`),
  );
}

test.each([
  ['', { Ada: 'Ann', Bob: 'Ben', Cyd: 'Cyd' }, [': ', 'Ann: Ann', 'Ben: Ben', 'Cyd: Cyd']],
  ['', { Ada: 'Ann', Bob: 'Ann', Cyd: 'Ann' }, ['Ann: Ann,Ann,Ann']],
  ['Sam', { Ada: 'Sam Jones', Bob: 'Ben', Cyd: 'Ben' }, ['Sam: Sam Jones', 'Ben: Ben,Ben']],
  [
    'Sam',
    { Ada: 'Sam Jones', Bob: 'Sam Jones', Cyd: 'Sam Smith' },
    ['Sam: ', 'Sam Jones: Sam Jones,Sam Jones', 'Sam Smith: Sam Smith'],
  ],
])(
  'a host called “%s” and the pupils %j are told apart, though the upgrade stops as the last moves out',
  async (host, pupils, wanted) => {
    await restoreStorage(sharedBy(host, pupils));
    const remove = Reflect.get(IDBObjectStore.prototype, 'delete');
    const stop = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
      if (this.name === 'games' && key.includes(sharedBy(host, pupils).indexedDB.games.at(-1).record.id))
        throw new Error('Killed');
      return remove.call(this, key);
    });
    await startedUp();
    expect((await attemptsOfEveryone())[0]).toBe(wanted[0]);
    stop.mockRestore();
    await startedUp();
    expect(await attemptsOfEveryone()).toEqual(wanted);
  },
);

test('a teacher with no name is not taken for the pupil whose last move is in the journal', async () => {
  const storage = sharedBy('', { Ada: 'Ben', Bob: 'Ben', Cyd: 'Ben' }, true);
  storage.localStorage['fogbound.journal.a'] = JSON.stringify({ record: storage.indexedDB.games[0].record });
  await restoreStorage(storage);
  await startedUp();
  expect(await attemptsOfEveryone()).toEqual([': ', 'Ben: Ben,Ben,Ben']);
});
