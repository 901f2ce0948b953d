// Each mode's main path, written once, for every browser and condition. A driver has `open`, `reload`, `press`,
// `type`, `enter`, `read` and `see`, and finds things by the names that a player does.
import { readFileSync } from 'node:fs';
import { GUIDED } from './e2e/crossing';
import { PLAN } from './expedition/sample';
import { tidalRecord } from './expedition/tide-sample';
import { ISLAND } from './hunt/sample';
import { treasureOf, wayThrough } from './quicksand/sample';

const STAMP = { id: 'a-2', playedAt: 1 };

/** What the paths expect to find in the logbook. */
export const RECORDS = [
  { kind: 'hunt', v: 2, ...STAMP, island: ISLAND, moves: '' },
  GUIDED,
  {
    kind: 'lesson',
    v: 1,
    ...STAMP,
    size: 5,
    treasure: 'C4',
    moves: 'C3',
    stops: [
      { at: 'C2', id: 'statement:1', answer: { form: 'true-false', value: true } },
      { at: 'C1', id: 'snippet:2', answer: { form: 'text', value: '9' } },
    ],
  },
  tidalRecord([{ at: 'E4', gold: 6, guard: [PLAN.obstacles[0].asks] }]),
];

async function pressAll(player, ...names) {
  for (const name of names) await player.press(name);
}

async function answer(player, text) {
  await player.type('Your answer', text);
  await player.press('Answer');
}

async function paste(player, row, right) {
  await player.type('Paste questions', `Question,Answer\n${row}`);
  await player.see(`Right answer: ${right}`);
}

async function startAsPupil(player) {
  await player.press('Make the link');
  await player.open((await player.read('Link for pupils')).split('#')[1]);
  await player.press('Start');
}

/** Takes the code on show to the teacher's page of that name. */
async function handIn(player, page) {
  const code = await player.read('Your code');
  await player.open('/teach');
  await player.press(page);
  await player.type('Paste codes', code);
}

function drop(player, column, size) {
  return pressAll(player, `cup ${size}`, new RegExp(`^column ${column}, row 1,`));
}

export const MAIN_PATHS = {
  async 'Treasure Hunt'(player) {
    await player.open('/');
    await player.press('North');
    for (const guess of ['1', '5']) await answer(player, guess);
    await player.see('Not 5: go lower.', 'in sight');
    await player.reload();
    await pressAll(player, 'Pin 4', 'South', 'West', 'False', 'Next statement', 'False', 'Continue');
    await player.see('North-east of B3');
    await pressAll(player, 'North', 'North', 'East', 'East', 'East');
    await answer(player, '59');
    await player.see('Congratulations, Ada!');
    await pressAll(player, 'Review', 'Next');
  },

  async Quicksand(player) {
    const code = JSON.parse(readFileSync('tests/fixtures/quicksand-dailies.json', 'utf8'))['2027-03-28'];
    await player.open(`/quicksand?p=${code}`);
    for (const [place, square] of wayThrough(code).entries()) {
      if (place === 2) await player.reload();
      await pressAll(player, new RegExp(`^${square},`), `Step to ${square}`);
    }
    await pressAll(player, new RegExp(`^${treasureOf(code)},`), 'Dig', 'Dig here');
    await player.see('Flawless!');
  },

  async 'A lesson'(player) {
    await player.open('/learn');
    await pressAll(player, 'Continue', 'First question', 'True', 'See it run', 'Next');
    await player.see('Step 2 of');
    await player.reload();
    await player.press('Continue');
    await answer(player, '8');
    await player.press('Continue');
    await answer(player, '9');
    await player.press('Continue');
    await player.see('1 of 2 right first time');
  },

  async 'The scratchpad'(player) {
    await player.open('/code');
    await player.type('Code', 'print(int(input("Coins? ")) * 6)');
    await player.reload();
    await player.press('Run');
    await player.type('Input', '7');
    await player.enter('Input');
    await player.see('42');
    await pressAll(player, 'Step through');
    await player.see('Step 1 of 2');
    await pressAll(player, 'Next', 'Close');
    await player.type('Code', 'import sqlite3; print(sqlite3.paramstyle); print(sum(iter(int, 1)))');
    await player.press('Run');
    await player.see('qmark');
    await player.press('Stop');
    await player.see('Stopped.');
    await player.type('Code', 'import urllib.request as r; r.urlopen("http://example.invalid")');
    await player.press('Run');
    await player.see('cannot reach the network');
    await player.type('Code', 'f = lambda: sorted([1], key=lambda n: f()); f()');
    await player.press('Run');
    await player.see('keeps calling itself');
  },

  async 'The course'(player) {
    await player.open('/learn?step=margin-notes');
    await player.press(/Rope\s+Spade$/);
    await player.see('Right.');
    await player.open('/code?exercises');
    await pressAll(player, /^10\. While loops/, /The long beach/, 'Run');
    await player.see('It passes 0 of 3 islands');
    await pressAll(player, 'Hint', 'Another hint', 'Try it');
    await player.type('Code', 'move("E"); move("E"); move("E"); dig()');
    await pressAll(player, 'Run', 'Watch island 2');
    await player.see('There is no treasure on this square');
    await player.type('Code', '[move("E") for _ in iter(look, "treasure")]; dig()');
    await player.press('Run');
    await player.see('Solved!');
    await player.reload();
    await player.press(/^Back to/);
    await player.see('✓ done');
  },

  async 'The ladder'(player) {
    await player.open('/navigator');
    await player.type('Code', 'navigate = lambda v: "NESSWWNNNEEESSSSWWWW"[20 - v["turns_left"]]');
    await player.press('Run');
    await player.see('It won 832 of 1,000 hunts.');
    await pressAll(player, 'Review its worst game', 'Next');
    await player.see('squares possible');
  },

  async 'The classroom'(player) {
    await player.open('/teach');
    await paste(player, 'Which side is port?,Left', 'Left');
    await player.press('Set as work');
    await startAsPupil(player);
    await player.press('First question');
    await answer(player, 'left');
    await player.press('Continue');
    await player.reload();
    await handIn(player, /1 set/);
    await player.see('1 pupil, with 1 of 1 right');
  },

  async 'Python homework'(player) {
    await player.open('/teach');
    await pressAll(player, 'Set Python work', /First commands/, /^Add: One more step/, 'Set');
    await startAsPupil(player);
    await player.press(/^One more step/);
    await player.type('Code', 'move("E"); move("E"); dig()');
    await pressAll(player, /^Back to/, 'Hand in');
    await handIn(player, /^(One more step|First commands).*1 set/);
    await player.see('1 pupil, with 1 of 1 right');
  },

  async 'A class’s test and gradebook'(player) {
    await player.open('/teach');
    await pressAll(player, 'More', 'New class');
    await player.type('Pupils', 'Ada\nTom Hart');
    await pressAll(player, 'Make a class of 2 pupils', 'Set work', 'Paste new questions');
    await paste(player, 'What is the front of a boat?,Bow', 'Bow');
    await pressAll(player, 'Set as work', /^A test/);
    await startAsPupil(player);
    await player.type('Your answer', 'bow');
    await pressAll(player, 'Finish the test', 'Finish');
    await handIn(player, /^My class/);
    await player.see('100%');
    await player.press('Ada');
    await player.see('1 of 1');
  },

  async Study(player) {
    await player.open('/teach');
    await paste(player, 'What is the back of a boat?,Stern', 'Stern');
    await pressAll(player, 'Save as a pack', 'Study', 'Start lesson', 'First question');
    await answer(player, 'stern');
    await pressAll(player, 'Continue', 'Packs');
    await player.see('1 of 1 learnt');
  },

  async 'A treasure race'(player) {
    await player.open('/teach');
    await paste(player, 'A fathom is six feet.,TRUE', 'True');
    await pressAll(
      player,
      'Save as a pack',
      'Present',
      'Start the race',
      'First question',
      'T True',
      'Reveal',
    );
    await player.see('1 of 4 right.');
    await pressAll(player, 'To the map', /^D4,/, 'Race!');
    await player.reload();
    await player.see('No team reached it.');
    await pressAll(player, 'To the podium', 'End the race');
    await player.see('Anchors win!');
  },

  async 'Mug Drop'(player) {
    await player.open('/mug-drop');
    await drop(player, 1, 8);
    await player.see('Mugs dropped');
    await player.reload();
    await player.press('Hint');
    await player.see('proven');
    await pressAll(player, 'More', 'Resign');
    await player.see('It will count as a loss');
    await player.press('Resign');
    await player.see('Mugs win');
    await pressAll(player, 'More', 'Puzzles', 'Solve it', 'Answer', 'Show it');
    await player.see('in column');
  },

  async '999 Layers'(player) {
    await player.open('/layers');
    await pressAll(player, 'Levels', /^Level 1/, 'Pause');
    await player.see('Paused');
    await pressAll(player, 'End run', 'Levels');
    await player.reload();
    await player.see('Best 0');
  },

  async 'The Expedition'(player) {
    await player.open('/expedition');
    await pressAll(player, /^E4, hill/, 'To the boat', 'Go', 'Run for the boat');
    await drop(player, 1, 1);
    await player.see('The forced win is gone.');
    await player.press('Try again');
    await drop(player, 4, 4);
    await player.see('in 1 move');
    await player.reload();
    await drop(player, 5, 6);
    await player.press('Solved! Continue');
    await player.see('6 gold: the best haul!');
  },
};
