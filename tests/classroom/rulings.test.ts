import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ASSIGNMENTS, deciding, pasting } from '../../src/classroom/rules/assignment';
import { makeCode, markOf, UNANSWERED } from '../../src/classroom/rules/code';
import { reportCsv, withoutGuard } from '../../src/classroom/rules/csv';
// The teacher's last word on a report.
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { addressOfWork, unpackWork } from '../../src/classroom/rules/link';
import { markersFor, marksToKeep } from '../../src/classroom/rules/marks';
import { averageOf, makeReport } from '../../src/classroom/rules/report';
import { dropping, lastWordOn } from '../../src/classroom/rules/rulings';
import { inOrderToCheck } from '../../src/classroom/rules/tally';
import { editOf, emptyDocument, mergeDocuments, readDocument } from '../../src/logbook/rules/document';
import { askAll } from '../../src/questions/asking';

const ID = 'abc-1';
const items = [
  { form: 'choice', text: 'Port?;=1+1', options: ['Left', 'Right'], right: [0] },
  { form: 'typed', text: 'How do plants make sugar?', accepted: ['photosynthesis'] },
  { form: 'typed', text: 'One slice of four?', accepted: ['¼'] },
  { form: 'typed', text: 'The homozygous dominant genotype?', accepted: ['AA'] },
];
const MARKERS = markersFor({}, await askAll(items));
const RIGHT = [0, 'photosynthesis', '¼', 'AA'];

let now = 1e12;
const edited = (doc, edits) =>
  readDocument([ASSIGNMENTS], mergeDocuments(doc, editOf(doc, edits, (now += 100))));
const SET = edited(emptyDocument(ASSIGNMENTS, ID), { work: { title: 'Mixed', items } });

function pasted(doc, pupils, isMarked = true) {
  const codes = Object.entries(pupils).map(([name, misses]) => {
    const text = makeCode({
      mark: markOf(ID),
      pupil: 1,
      name,
      attempt: 1,
      answers: Object.assign([...RIGHT], misses),
    });
    return { text, marks: isMarked ? marksToKeep(ID, MARKERS, text) : undefined };
  });
  return edited(doc, pasting(codes, [], now));
}

const reportOf = (doc) => makeReport(ASSIGNMENTS.view(doc), MARKERS);
const scores = (doc) => reportOf(doc).entrants.map(({ right }) => right);
const groups = (doc, place) => reportOf(doc).questions[place].groups;

const CLASS = pasted(SET, {
  Ada: { 1: 'breathing', 0: 1 },
  Ben: { 1: 'Breathing', 0: 1 },
  Cyd: { 1: 'photosinthesis', 0: 1, 3: 'aa' },
  Dee: { 3: 'Aa', 0: 1 },
});

test('answers are grouped, with near misses first, and apart by case only where it counts', () => {
  expect(groups(CLASS, 1).map(({ answer, count, isNear }) => [answer, count, isNear])).toEqual([
    ['photosinthesis', 1, true],
    ['breathing', 2, false],
    ['photosynthesis', 1, false],
  ]);
  expect(groups(CLASS, 3).map(({ answer }) => answer)).toEqual(['aa', 'Aa', 'AA']);
  expect(inOrderToCheck(reportOf(CLASS).questions).map(({ number }) => number)).toEqual([2, 4, 1, 3]);
});

test('a ruling holds for everyone, later codes too, moves nothing, and can be undone', () => {
  const [{ ruling }] = groups(CLASS, 1);
  const accepted = pasted(edited(CLASS, { [ruling]: true }), { Eve: { 1: ' PHOTOSINTHESIS.' } });
  expect([scores(CLASS), scores(accepted)]).toEqual([
    [2, 2, 1, 2],
    [2, 2, 2, 2, 4],
  ]);
  expect(groups(accepted, 1)[0]).toMatchObject({
    answer: 'photosinthesis',
    count: 2,
    outcome: 'right',
    isRuled: true,
  });
  expect(scores(edited(accepted, { [ruling]: null }))).toEqual([2, 2, 1, 2, 3]);
  expect(scores(edited(CLASS, { [groups(CLASS, 3)[0].ruling]: true }))).toEqual([2, 2, 2, 2]);
  expect(scores(edited(CLASS, { [groups(CLASS, 3)[2].ruling]: false }))).toEqual([1, 1, 1, 2]);
});

test('rulings made on two devices combine, in either order', () => {
  const [here, there] = [
    edited(CLASS, { [groups(CLASS, 0)[0].ruling]: true }),
    edited(CLASS, dropping(2, true)),
  ];
  expect([scores(mergeDocuments(here, there)), scores(mergeDocuments(there, here))]).toEqual([
    [2, 2, 1, 2],
    [2, 2, 1, 2],
  ]);
});

test('a dropped question leaves every total, the average and the CSV’s sums', () => {
  const report = reportOf(
    edited(pasted(SET, { Ada: { 0: 1 }, Ben: { 2: UNANSWERED, 3: UNANSWERED } }), dropping(0, true)),
  );
  expect([report.outOf, averageOf(report)]).toEqual([3, 2]);
  expect(Papa.parse(reportCsv(report), { skipEmptyLines: true }).data.map((row) => row.slice(3, 7))).toEqual([
    ['Right', 'Out of', 'Q1 (dropped)', 'Q2'],
    ['3', '3', '', '1'],
    ['1', '3', '', '1'],
  ]);
});

test('codes that an earlier release marked keep their marks, until the change that is offered is taken', () => {
  const old = pasted(SET, { Ada: { 2: '1/4' }, Ben: { 3: 'aa' }, Cyd: {} }, false);
  const { remarkings } = reportOf(old);
  expect(scores(old)).toEqual([3, 4, 4]);
  expect(remarkings.flatMap(({ changes }) => changes)).toEqual([
    { number: 3, answer: '1/4', isRight: true },
    { number: 4, answer: 'aa', isRight: false },
  ]);
  const decided = (choice) =>
    edited(old, deciding(remarkings.map((each) => ({ ...each.code, decided: each[choice] }))));
  expect([scores(decided('taken')), reportOf(decided('taken')).remarkings]).toEqual([[4, 3, 4], []]);
  expect([scores(decided('declined')), reportOf(decided('declined')).remarkings]).toEqual([[3, 4, 4], []]);
});

test('a mark that was kept stands, whatever the rules now say', () => {
  const [code] = ASSIGNMENTS.view(pasted(SET, { Ada: {} })).codes;
  const doc = edited(SET, pasting([{ text: code.text, marks: '+-++' }], [], now));
  expect([scores(doc), reportOf(doc).remarkings[0].changes]).toEqual([
    [3],
    [{ number: 2, answer: 'photosynthesis', isRight: true }],
  ]);
});

test.each(['5 March', 'March 5', '3-janv', '1 1/2', '50%', '$5', '(5)', '1,000', '5 pm', '1.2.2027'])(
  'a spreadsheet is given %j as text',
  (typed) => {
    const [headings, row] = Papa.parse(reportCsv(reportOf(pasted(SET, { Ada: { 1: typed } })))).data;
    expect([row[10], withoutGuard(row[10]), headings[9]]).toEqual([`'${typed}`, typed, "Q1: Port?;'=1+1"]);
  },
);

test('a name or an answer cannot turn its row backwards', () => {
  const [{ label, marks }] = reportOf(pasted(SET, { 'A\u202Eda': { 1: '\u202Esugar' } })).entrants;
  expect([label, marks[1].answer]).toEqual(['Ada', 'sugar']);
});

test('marks that the teacher chose to keep outlast the same codes pasted on another device', () => {
  const old = pasted(SET, { Ada: { 2: '1/4' } }, false);
  const kept = edited(
    old,
    deciding(reportOf(old).remarkings.map(({ code, declined }) => ({ ...code, decided: declined }))),
  );
  expect(scores(mergeDocuments(kept, pasted(SET, { Ada: { 2: '1/4' } })))).toEqual([3]);
});

test('taking the offer changes no mark that it did not list', () => {
  const old = edited(pasted(SET, { Ada: { 2: '1/4', 3: 'aa' } }, false), dropping(3, true));
  const taken = edited(
    old,
    deciding(reportOf(old).remarkings.map((each) => ({ ...each.code, decided: each.taken }))),
  );
  const counted = edited(taken, dropping(3, false));
  expect([scores(counted), reportOf(counted).remarkings.length]).toEqual([[4], 1]);
});

test('symbols that differ in capitals are ruled on apart, whatever the key; names that do are namesakes', () => {
  const report = reportOf(pasted(SET, { 'Sam Lee': { 1: 'CO2' }, Bob: { 1: 'Co2' } }));
  expect(report.questions[1].groups).toHaveLength(2);
  expect(reportOf(pasted(SET, { 'Sam Lee': {}, 'sam lee': {} })).pupils).toBe(1);
});

test('the teacher’s link carries their last word, and a pupil’s does not', async () => {
  const { ruling } = groups(CLASS, 1)[0];
  const assignment = ASSIGNMENTS.view(edited(CLASS, { [ruling]: true, ...dropping(2, true) }));
  const opened = async (holder) => {
    const address = await addressOfWork({ ...assignment, lastWord: lastWordOn(assignment) }, holder);
    return (await unpackWork(findPackedWork(`#${address}`, holder), holder)).lastWord;
  };
  expect([await opened('teacher'), await opened('pupil')]).toEqual([
    { [ruling]: true, 'dropped 2': true },
    undefined,
  ]);
});
