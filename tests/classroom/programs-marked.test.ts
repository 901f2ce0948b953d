import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { ASSIGNMENTS, pasting } from '../../src/classroom/rules/assignment';
import { AS_SET } from '../../src/classroom/rules/code';
import { reportCsv } from '../../src/classroom/rules/csv';
import { entrantsOf } from '../../src/classroom/rules/entrants';
import { feedbackText, nameOfRun } from '../../src/classroom/rules/feedback';
import { filing, ownersFor, withOwners } from '../../src/classroom/rules/filing';
import { handedIn, mayMeddle, withoutNames } from '../../src/classroom/rules/handed';
import { describeHints, nameOfCheck } from '../../src/classroom/rules/mark-words';
import { markersFor } from '../../src/classroom/rules/marks';
import { wideHash } from '../../src/classroom/rules/part-name';
import { programsIn } from '../../src/classroom/rules/programs';
import { codesWaiting, recheck } from '../../src/classroom/rules/rechecking';
import { makeReport, notesOn } from '../../src/classroom/rules/report';
import { editOf, mergeDocuments } from '../../src/logbook/rules/document';
import { askAll } from '../../src/questions/asking';
import { DOUBLE, handIn, homework, MARS } from './homework-sample';

const EXERCISE = { ...DOUBLE, do: 'write', check: DOUBLE.trials, wrong: [{ code: 'wrong', reply: 'No.' }] };
const TASKS = [{ step: 'read-me', isReading: true }, DOUBLE, { step: 'other' }];
const TITLES = ['Read me', 'Twice over', 'Other'];
const MARKERS = markersFor({}, await askAll([MARS]));

/** Each is a name, programs, what their checks found, more for the code, and what the teacher has said of it. */
function classOf(pupils, parts = {}) {
  const each = pupils.map(([name, programs, checked, more, said = {}], at) => {
    const text = handIn(name, ['', ...programs], { answers: [AS_SET], ...more });
    const about = Object.entries({ ...(checked && { checked: ['', ...checked] }), ...said }).map(
      ([part, value]) => [part.replace(/^\w+/, `$& ${wideHash(text)}`), value],
    );
    return {
      ...pasting([{ text, marks: more?.answers ? '-' : '+' }], [], Date.parse('2026-04-01') + at),
      ...Object.fromEntries(about),
    };
  });
  return homework({ items: [MARS], tasks: TASKS }, Object.assign(parts, ...each));
}

function markedOf(doc, identify) {
  const work = ASSIGNMENTS.view(doc);
  return {
    work,
    report: makeReport(work, MARKERS, entrantsOf(work, MARKERS, identify)),
    titles: TITLES,
    exercises: [undefined, EXERCISE],
  };
}

describe('running the checks again', () => {
  /** Each lane halts the program for this cause, if it has one. `probe` is what becomes of an empty program. */
  async function rechecked(briefly, fully, probe) {
    const ran = [];
    const lane = (cause) => (work) =>
      work(async ({ code }) => {
        ran.push(code);
        const halt = code ? cause : probe;
        return {
          happenings: [],
          ending: halt ? { kind: 'halted', cause: halt } : { kind: 'finished', gives: { plain: '4' } },
        };
      });
    const found = await recheck(EXERCISE, 'mine', { briefly: lane(briefly), fully: lane(fully) });
    expect(ran).not.toContain('wrong');
    return found;
  }

  test.each([
    [[undefined, 'crashed'], { signs: '+-' }],
    [['endless', undefined], { signs: '--' }],
    [['flood', undefined], { signs: '--' }],
    [['forbidden', undefined], { signs: '--' }],
    [['slow', undefined], { signs: '+-' }],
    [['crashed', undefined], { signs: '+-' }],
    [['stopped', 'slow'], { signs: '--' }],
    [['crashed', 'crashed'], { signs: '--' }],
    [['crashed', 'crashed', 'crashed'], { mishap: 'crashed' }],
    [['offline', 'offline'], { mishap: 'offline' }],
    [['slow', 'stopped'], { mishap: 'stopped' }],
  ])('%j gives %j', async (halts, found) => {
    expect(await rechecked(...halts)).toEqual(found);
  });

  test('one that fills the memory goes to the back after a single check', async () => {
    const ran = [];
    const lane = (name) => (work) =>
      work(async () => {
        ran.push(name);
        return { happenings: [], ending: { kind: 'raised', error: { name: 'MemoryError' } } };
      });
    expect(await recheck(EXERCISE, 'mine', { briefly: lane('brief'), fully: lane('full') })).toEqual({
      signs: '--',
    });
    expect(ran).toEqual(['brief', 'full', 'full']);
  });

  test('only a code with programs, for this work and not yet run, is waiting', () => {
    const doc = classOf([
      ['Ada', ['a', 'b']],
      ['Ben', ['a', 'b'], ['++', '+']],
      ['Cyd', [], undefined, { programs: undefined }],
      ['Dee', ['a', 'b'], undefined, { mark: 1 }],
    ]);
    const work = ASSIGNMENTS.view(doc);
    expect(codesWaiting(work)).toEqual([work.codes[0]]);
  });
});

describe('the report', () => {
  const doc = classOf(
    [
      ['Ada', ['good', 'good'], ['++', '+']],
      [
        'Ben',
        ['a', ' \n'],
        ['+-', ''],
        { answers: ['Venus'] },
        { 'comment all': '=Close', 'comment 2': 'Times, not plus.' },
      ],
      ['Cyd', ['b', 'c'], ['+-', '-'], { day: '2026-03-20' }, { 'changed 3': true }],
      ['Dee', ['c', ''], ['--', ''], { answers: ['Venus'] }, { 'changed 0': true }],
      ['Eve', ['d', 'e']],
    ],
    { due: '2026-03-09' },
  );
  const marked = markedOf(doc);
  const { report, work } = marked;

  test('groups pupils by the first check that failed, and leaves out what is only read', () => {
    const groups = report.exercises.map(({ label, groups: all }) => [
      label,
      ...all.map(
        ({ outcome, failed, entrants }) =>
          `${outcome} ${failed} ${entrants.map((each) => each.label).join()}`,
      ),
    ]);
    expect(groups).toEqual([
      ['E1', 'wrong 1 Ben,Cyd', 'wrong 0 Dee', 'right -1 Ada', 'waiting -1 Eve'],
      ['E2', 'right -1 Ada,Cyd', 'unanswered -1 Ben,Dee', 'waiting -1 Eve'],
    ]);
    expect(notesOn(report)).toMatch(/not marked yet.*1 handed in late/);
  });

  test('a mark that is changed for one pupil does not speak for others who gave that answer', () => {
    const venus = report.questions[0].groups.filter(({ answer }) => answer === 'Venus');
    expect(venus.map(({ outcome, count }) => `${outcome} ${count}`)).toEqual(['wrong 1', 'right 1']);
  });

  test('its CSV has the exercises after the questions', () => {
    const dropped = markedOf(mergeDocuments(doc, editOf(doc, { 'dropped 2': true }, 2))).report;
    const { data } = Papa.parse(reportCsv(dropped, TITLES), { skipEmptyLines: true });
    expect(data.map((row) => row.join('|'))).toEqual([
      'Name|Attempt|Note|Right|Out of|Q1|E1 (dropped)|E2|Q1: Which planet is red?|E1: Twice over|E2: Other|Comment',
      'Ada|1||2|2|1||1|Mars|Passes every check|Passes every check|',
      "Ben|1||0|2|0|||Venus|Passes 1 of 2 checks|Not attempted|'=Close",
      'Cyd|1|Late|2|2|1||1|Mars|Passes 1 of 2 checks|Marked right by the teacher. Passes 0 of 1 check|',
      'Dee|1||1|2|1|||Venus|Passes 0 of 2 checks|Not attempted|',
      'Eve|1||1|2|1|||Mars|Not marked yet|Not marked yet|',
    ]);
  });

  test('one program for several exercises is shown once', () => {
    const shown = (at) =>
      handedIn(work, report.exercises, work.codes[at]).map(({ code, answers }) => [code, answers.length]);
    expect(shown(0)).toEqual([['good', 2]]);
    expect(shown(1)).toEqual([
      ['a', 1],
      ['', 1],
    ]);
  });

  test('feedback says what was missed and why, what failed, and the comments', () => {
    expect(feedbackText(marked, report.entrants[1]).split('\n\n')).toEqual([
      'Homework: feedback for Ben\n0 of 3 right.',
      '=Close',
      'Question 1: Which planet is red?\nYou answered: Venus\nRight answer: Mars\nIts dust is rusty.',
      'Twice over: Passes 1 of 2 checks.\nFailed: Check 2: `double(5)`\nComment: Times, not plus.\n    a',
      'Other: Not attempted.',
    ]);
  });

  test('feedback says what came, but nothing of an input that was kept back', () => {
    const findings = new Map([[nameOfRun(1, 'a'), { faults: [undefined, { kind: 'gave', came: '7' }] }]]);
    expect(feedbackText(marked, report.entrants[1], findings)).toContain('Wanted:\n    10\nGot:\n    7');
    const check = EXERCISE.check.map((each) => ({ ...each, isKeptBack: true }));
    const text = feedbackText(
      { ...marked, exercises: [undefined, { ...EXERCISE, check }] },
      report.entrants[1],
      findings,
    );
    expect(text).toContain('Failed: 1 input that your teacher kept back');
    expect(text).not.toMatch(/double|Wanted/);
  });
});

test.each([
  [0, 'a\nb\nc', 'No hints'],
  [1, 'a\nb\nc', 'Took 1 hint'],
  [2, 'a\nb\nc', 'Took 1 hint and the lines to put in order'],
  [2, 'a', 'Took 1 hint and the solution'],
  [99, 'a\nb\nc', 'Took 1 hint, the lines to put in order and the solution'],
])('%i hints, where the solution is %j: %s', (taken, solution, words) => {
  expect(describeHints(taken, { ...EXERCISE, solution })).toBe(words);
});

test.each([
  [{ typed: ['3', '', 'a`b'], prints: 'x' }, 'Check 2: input `3`, an empty line, `a’b`'],
  [{ typed: [], prints: 'x' }, 'Check 2: what it prints'],
  [{ about: 'An empty list', script: 'x' }, 'Check 2: An empty list'],
  [{ map: '.' }, 'Island 2'],
  [undefined, 'Check 2'],
])('the check %j is called %s', (check, name) => {
  expect(nameOfCheck(check, 1)).toBe(name);
});

test('a pupil’s name is blotted out of comments and strings, and code is left alone', () => {
  expect(withoutNames('max("MAX") # zoe, maxim', 'bbb.sssss..cccccccccccc', ['Max Zoë'], [])).toBe(
    'max("***") # ***, maxim',
  );
  expect(withoutNames('"Max Zoë" # Max', 'sssssssss.ccccc', ['Max Zoë'], ['Max: 3'])).toBe('"Max ***" # ***');
});

test('a program that reaches for the checker is pointed out, and an ordinary one is not', () => {
  const codes = [
    'sys._getframe(2)',
    'input.__globals__',
    'import harness',
    'import sys\nsys.exit()\nframe = 1',
  ];
  expect(codes.map(mayMeddle)).toEqual([true, true, true, false]);
});

describe('a pupil’s next attempt', () => {
  const said = {
    'changed 0': true,
    'changed 2': false,
    'changed 3': true,
    'comment 2': 'Old',
    'comment 3': 'Neat',
  };
  const attempts = (since) =>
    classOf([
      ['Ada', ['old', 'same'], ['--', '-'], { answers: ['Venus'] }, said],
      ['Ada', ['new', 'same'], ['++', '-'], { answers: ['Venus'], attempt: 2 }, since],
    ]);
  const latest = (doc) => markedOf(doc).report.entrants.at(-1);

  test('keeps the teacher’s word on whatever has not changed', () => {
    expect(latest(attempts())).toMatchObject({ isCounted: true, right: 3 });
    expect(latest(attempts()).code.comment).toEqual({ 3: 'Neat' });
  });

  test('can have it taken back', () => {
    const { right, code } = latest(attempts({ 'changed 0': null, 'comment 3': '' }));
    expect([right, code.comment]).toEqual([2, { 3: '' }]);
  });

  test('never loses a mark that the teacher gave a program', () => {
    const doc = classOf([
      ['Ada', ['old', ''], ['--', ''], { answers: ['Venus'] }, { 'changed 2': true }],
      ['Ada', ['old # done', ''], ['--', ''], { answers: ['Venus'], attempt: 2 }],
    ]);
    expect(latest(doc)).toMatchObject({ isCounted: true, right: 1 });
  });
});

describe('files as codes', () => {
  const ownersIn = (doc, names, identify) => [
    ...ownersFor(
      names.map((owner) => ({ owner, isTaken: true })),
      markedOf(doc, identify).report.entrants,
      identify,
    ).values(),
  ];
  function filed(doc, name, code, identify) {
    const about = {
      work: ASSIGNMENTS.view(doc),
      tasks: [1],
      today: '2026-05-01',
      now: Date.parse('2026-05-01'),
    };
    return mergeDocuments(
      doc,
      editOf(doc, filing(about, ownersIn(doc, [name], identify)[0], code), about.now),
    );
  }
  function counted(doc, identify) {
    const { work, report } = markedOf(doc, identify);
    return report.entrants
      .filter(({ isCounted }) => isCounted)
      .map((each) => ({ ...each, handed: programsIn(work, each.code).slice(1) }));
  }
  const said = {
    'changed 0': false,
    'changed 2': true,
    'comment 2': 'Old',
    'comment 3': 'Kept',
    'comment all': 'Well done',
  };
  const doc = classOf([['Ada Byron', [['old', 2], 'other'], ['--', '+'], undefined, said]], {
    due: '2026-03-09',
  });

  test('a file builds on its pupil’s code, keeping all else that they did and were told', () => {
    const [ada, ...others] = counted(filed(doc, 'BYRON, ada', 'new'));
    expect(others).toEqual([]);
    expect(ada.handed).toEqual([
      { code: 'new', hints: 2 },
      { code: 'other', hints: 0 },
    ]);
    expect([ada.code.changed, ada.code.comment]).toEqual([
      { 0: false, 2: true },
      { 3: 'Kept', all: 'Well done' },
    ]);
    expect([ada.marks[0].wasRight, ada.programs[1].outcome]).toEqual([true, 'right']);
  });

  test('a class’s list says who a nickname is', () => {
    const known = { id: 'a', name: 'Augusta Byron' };
    const identify = (name) => (/Ada|Gus/.test(name) ? known : undefined);
    expect(counted(filed(doc, 'Gus', 'new', identify), identify)).toMatchObject([
      { label: known.name, handed: [{ code: 'new' }, { code: 'other' }] },
    ]);
  });

  test('a new pupil is not late, the same file adds nothing, and an earlier one counts again', () => {
    const once = filed(doc, 'Ben', 'first');
    expect(counted(once)[1]).toMatchObject({ label: 'Ben', isLate: false, right: 0 });
    expect(filed(once, 'ben', 'first').parts).toEqual(once.parts);
    const again = filed(filed(once, 'Ben', 'second'), 'Ben', 'first');
    expect(ASSIGNMENTS.view(again).codes).toHaveLength(3);
    expect(counted(again)[1].handed[0].code).toBe('first');
  });

  test.each([
    ['with no class', undefined],
    [
      'in a class',
      (
        (ben) => () =>
          ben
      )({ id: 'b', name: 'Ben' }),
    ],
  ])('files that were marked before a pupil’s code came join it, %s', (_, identify) => {
    const files = filed(filed(classOf([]), 'Ben', 'first', identify), 'Ben', 'new', identify);
    const checked = ASSIGNMENTS.view(files).codes.map(({ key }) => [`checked ${key}`, ['', '++', '']]);
    const own = classOf([['ben', ['old', 'other'], ['--', '+']]], Object.fromEntries(checked));
    const both = mergeDocuments(files, own);
    expect(counted(both, identify)).toMatchObject([
      { isNamesake: false, right: 3, handed: [{ code: 'new' }, { code: 'other' }] },
    ]);
    expect(counted(filed(both, 'Ben', 'newer', identify), identify)).toMatchObject([
      { marks: [{ outcome: 'right' }], handed: [{ code: 'newer' }, { code: 'other' }] },
    ]);
  });

  test('the teacher is asked about namesakes, no name, and two files for one pupil', () => {
    const sams = classOf([
      ['Sam', ['a'], undefined, { pupil: 1 }],
      ['Sam', ['b'], undefined, { pupil: 2 }],
    ]);
    const problems = (...names) => ownersIn(sams, names).map(({ problem }) => problem?.slice(0, 10));
    expect(problems('sam')).toEqual(['Two pupils']);
    expect(problems('Sam (2)', ' ', 'Al Li', 'li al')).toEqual([
      undefined,
      'Say whose ',
      'This pupil',
      'This pupil',
    ]);
  });

  test('of a pupil’s several files, main.py is taken, or else the longest', () => {
    const files = [
      ['a/main.py', '1'],
      ['a/x.py', '123'],
      ['b/x.py', '1'],
      ['b/y.py', '12'],
    ].map(([path, code]) => ({ path, code }));
    expect(withOwners(files, ['A', 'A', 'B', 'B']).map(({ isTaken }) => isTaken)).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});
