// Which file each module goes into, and what that file is called.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { sum } from '../src/core/lists.ts';

/** The Play page asks for these as soon as it is drawn. */
const CARDS = readdirSync('src/games')
  .map((game) => `src/games/${game}/ui/card.tsx`)
  .filter((path) => existsSync(path));

/** The pages that people most often arrive at by a link, and their modules. The boot script fetches them beside the app. */
export const LINKED_PAGES = {
  '/play': ['src/app/play/PlayPage.tsx', ...CARDS],
  '/daily': ['src/games/quicksand/ui/DailyPage.tsx'],
  '/learn': ['src/games/lesson/ui/LearnPage.tsx'],
  '/work': ['src/games/lesson/ui/WorkPage.tsx'],
};

/** What a first visit waits for: one of those, or the hunt's first question. */
const AWAITED = [...Object.values(LINKED_PAGES), ['src/games/hunt/ui/Aftermath.tsx']];

const GROUP = 'part';

function idOf(path: string): string {
  return normalizePath(resolve(path));
}

/** The files that hold these modules, and then all that those import. */
export function chunksFor(bundle: Rolldown.OutputBundle, ...paths: string[]): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const ids = paths.map(idOf);
  const needed = new Set(
    chunks.filter(({ facadeModuleId, moduleIds }) =>
      ids.some((id) => id === facadeModuleId || moduleIds.includes(id)),
    ),
  );
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed];
}

/** These modules and all that they import. */
function reachOf(ids: string[], graph: Rolldown.ChunkingContext): Set<string> {
  const reach = new Set(ids);
  for (const id of reach) {
    const module = graph.getModuleInfo(id);
    if (!module) throw new Error(`${id} is not part of the app. Has it moved?`);
    for (const each of module.importedIds) reach.add(each);
  }
  return reach;
}

const BASE = /\/src\/(core|platform|ui|logbook)\//;
/** What nearly every screen wants, though the front page does not. */
const PLUMBING = /valibot.*\?later$|^\0rolldown/;

/** So that a screen which wants one button is not sent a game with it. Imports run one way between these. */
function tierOf(id: string): string {
  if (BASE.test(id) || id.includes('/node_modules/')) return 'base';
  return /\/src\/(games\/[^/]+|app)\//.exec(id)?.[1] ?? 'middle';
}

/**
 * Left alone, the bundler makes a file for every set of screens that share a module, and a page is some forty files.
 * Here only the awaited screens count, so each is a few files, with nothing in them that it does not import.
 */
export function groupAwaited(): Rolldown.CodeSplittingGroup {
  let reaches: Set<string>[] | undefined;
  return {
    debugName: GROUP,
    includeDependenciesRecursively: false,
    name(id, graph) {
      reaches ??= [['src/app/main.tsx'], ...AWAITED].map((paths) => reachOf(paths.map(idOf), graph));
      const [front, ...screens] = reaches;
      if (PLUMBING.test(id)) return `${GROUP} common`;
      if (front!.has(id)) return 'index';
      const needs = screens.map((reach) => Number(reach.has(id)));
      if (sum(needs) === 0) return null;
      // Such modules are too small to be worth a request each, unless they bring a library.
      const isCommon =
        sum(needs) > 1 && [...reachOf([id], graph)].every((each) => front!.has(each) || BASE.test(each));
      return isCommon ? `${GROUP} common` : `${GROUP} ${needs.join('')} ${tierOf(id)}`;
    },
  };
}

/** Those who only play never fetch `code/`. The first load lists some 60 files, so their names are short. */
export function chunkName({ name, moduleIds }: Rolldown.PreRenderedChunk): string {
  const kind = ['index', 'mount', GROUP].find((each) => name.split(' ')[0] === each);
  const isForCode =
    !kind && moduleIds.some((id) => /@codemirror|\?script$|\.toml$|src\/learn\/ui\//.test(id));
  return `assets/${isForCode ? 'code/' : ''}${kind ? `${kind}-` : ''}[hash:7].js`;
}
