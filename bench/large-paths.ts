// Paths like those in `tests/main-paths.ts`, on inputs that are large or slow to search.
import { range } from '../src/core/lists';
import { RELICS } from '../src/games/expedition/relics/list';
import { treasuresFound, phaseOf } from '../src/games/expedition/rules/expedition';
import { EXPEDITIONS } from '../src/games/expedition/rules/record';
import { quicksandService } from '../src/games/quicksand/generator/service';
import { makeCode } from '../src/games/quicksand/rules/code';
import { ENDLESS_KINDS } from '../src/games/quicksand/rules/days';
import { noise } from '../tests/classroom/pictured';
import { GUIDED } from '../tests/e2e/crossing';
import { wayThrough } from '../tests/quicksand/sample';
import { sailCarefully } from './expedition-players';
import { CLASS_ID, termBackup } from './term';
import { csv } from './web-classroom';
import { finishedGame } from './web-history';

export interface Player {
  open: (address: string) => Promise<void>;
  reload: () => Promise<void>;
  press: (name: string | RegExp) => Promise<void>;
  type: (label: string, text: string) => Promise<void>;
  enter: (label: string) => Promise<void>;
  choose: (label: string, name: string, contents: string | Uint8Array) => Promise<void>;
  read: (label: string) => Promise<string>;
  see: (text: string) => Promise<void>;
}

const SEED = 60_311;
const GAMES = 10_000;
const { legs, end } = sailCarefully(
  SEED,
  (voyage) => phaseOf(voyage) === 'port' && treasuresFound(voyage) === 4,
);

/** Every guided puzzle is behind this player, who is in the last port, and has just begun on the largest rack. */
export const LARGE_RECORDS = [
  ...ENDLESS_KINDS.flatMap(({ guide }, place) =>
    guide ? [{ ...GUIDED, id: `g-${place}`, puzzle: makeCode(guide.puzzle) }] : [],
  ),
  { kind: 'expedition', v: EXPEDITIONS.version, id: 'a-2', playedAt: 1, seed: SEED, legs },
  {
    ...finishedGame(1),
    setup: { board: 9, pieces: 9 },
    computer: { level: 'master', side: 'mugs' },
    moves: '',
    result: undefined,
  },
];

async function pressAll(player: Player, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await player.press(name);
}

export async function openEveryAddress(player: Player): Promise<void> {
  for (const page of [
    '',
    'play',
    'daily',
    'mug-drop/puzzles',
    'layers',
    'learn',
    'study',
    'teach',
    'statistics',
  ])
    await player.open(`/${page}`);
}

export const LARGE_PATHS: Record<string, (player: Player) => Promise<void>> = {
  async 'A long history'(player) {
    const backup = { ...JSON.parse(termBackup(120, 40)), games: range(1, GAMES).map(finishedGame) };
    await pressAll(player, /menu/i, 'Settings', 'Export, import or erase');
    await player.choose('Import', `${GAMES} games.json`, JSON.stringify(backup));
    await player.see(`Treasure Hunt: ${GAMES * 0.7} finished`);
    await openEveryAddress(player);
    await player.open(`/teach?class=${CLASS_ID}`);
    await player.see('Export CSV');
  },

  async 'A large pack'(player) {
    await player.open('/teach');
    await player.choose('Choose a file', '3,000 questions.csv', csv(3000));
    await player.see('3000 questions');
    await pressAll(player, 'Save as a pack', 'Set as work');
    await player.type('Number of questions', '60');
    await player.press('Make the link');
    await player.open((await player.read('Link for pupils')).split('#')[1]!);
    await pressAll(player, 'Start', 'First question');
    await player.open('/study');
    await pressAll(player, 'Start lesson', 'First question');
    await player.open('/teach');
    await pressAll(player, /^3,000 questions.*3,?000/, 'Add a question');
    await player.choose('Add a picture', '4 megapixels.png', noise(SEED, 2000));
    await player.type('Description', 'Noise');
  },

  async 'A long program'(player) {
    const lines = range(1, 2500).map((line) => `gold_${line} = ${line} * 7\nprint(gold_${line})`);
    await player.open('/code');
    await player.press('Programs');
    await player.choose('Open a .py file', '5,000 lines.py', lines.join('\n'));
    await player.press('Run');
    await player.see('17500');
    await player.press('Step through');
    await player.see('Step 1 of');
    await pressAll(player, 'Next', 'Close', 'Share');
  },

  async 'Quicksand at its hardest'(player) {
    for (const { id, grades } of ENDLESS_KINDS) {
      const code = quicksandService.generate(id, grades.at(-1)!, SEED);
      const [first] = wayThrough(code);
      await player.open(`/quicksand?p=${code}`);
      await pressAll(player, new RegExp(`^${first},`), `Step to ${first}`, 'Hint');
      await player.see('Hint 1 of 3');
    }
  },

  async 'The last port'(player) {
    await player.open('/expedition');
    const relic = RELICS[end.leg.plan.tide!.offer[0]!].title;
    await pressAll(player, new RegExp(`^${relic}`), /^The wild/, /^Spyglass/, /^Sail for/, 'Go ashore');
  },

  async 'The largest rack'(player) {
    await player.open('/mug-drop');
    await pressAll(player, 'cup 2', /^column 1, row 1,/);
    await player.see('Mugs dropped');
    await player.press('Hint');
    await player.see('proven');
  },
};
