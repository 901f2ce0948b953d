import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const FILES = {
  'games/regatta/rules/clock.ts': ['new Date();', true],
  'games/regatta/rules/given.ts': ['new Date(0);', false],
  'games/regatta/tides/chance.ts': ['Math.random();', true],
  'games/regatta/tides/browser.ts': ['indexedDB.open("a");', true],
  'games/regatta/tides/local.ts': ['export const f = (history: string): string => history;', false],
  'games/regatta/tides/react.ts': ['import "react";', true],
  'games/regatta/tides/store.ts': ['import "../store";', true],
  'games/regatta/store.ts': ['import "../hunt/rules/deal";', true],
  'games/regatta/ui/public.ts': ['import "../../layers/ui/public";', false],
  'games/regatta/loader.ts': ['void import("./ui/Page");', true],
  'island/rules/upward.ts': ['import "../../games/hunt/rules/deal";', true],
  'harbour/unplaced.ts': ['import "../core/days";', true],
};

function filesFaulted(rule, files) {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  for (const name of ['.oxlintrc.json', 'scripts/lint-layers.js']) cpSync(name, join(root, name));
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  for (const [name, [code]] of Object.entries<[string]>(files)) {
    mkdirSync(dirname(join(root, 'src', name)), { recursive: true });
    writeFileSync(join(root, 'src', name), code);
  }
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/oxlint/bin/oxlint'), '-f', 'json', 'src'],
    { cwd: root },
  );
  rmSync(root, { recursive: true });
  const faulted = JSON.parse(stdout.toString()).diagnostics.filter(({ code }) => code === rule);
  return faulted.map(({ filename }) => filename.slice('src/'.length)).toSorted();
}

test('the linter holds a folder that it has never seen to the layers', () => {
  expect(filesFaulted('fogbound(layers)', FILES)).toEqual(
    Object.keys(FILES)
      .filter((name) => FILES[name][1])
      .toSorted(),
  );
});

test('the linter refuses a circle of imports, even of types alone', () => {
  const circle = {
    'core/egg.ts': ['import type { Hen } from "./hen"; export type Egg = Hen[];'],
    'core/hen.ts': ['import type { Egg } from "./egg"; export type Hen = Egg[];'],
  };
  expect(filesFaulted('import(no-cycle)', circle)).toEqual(Object.keys(circle));
});
