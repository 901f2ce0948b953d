import { strToU8, zipSync } from 'fflate';
import { readQuestions } from '../../src/classroom/reading/read';
import { askOwn, poserFor } from '../../src/questions/own/posing';
import { describeRight } from '../../src/questions/rules/describing';

/** Each question's text and right answer, as the preview has them. */
function answersOf(items) {
  return items.map(poserFor(items)).map((own) => {
    const { answer, wording } = askOwn(own, 'own:');
    return [own.text, describeRight(answer, wording)];
  });
}

export async function read(source, decisions) {
  const reading = await readQuestions(source, decisions);
  if (reading.problem) return reading;
  const leftOut = reading.leftOut.map(({ at, cause }) => `${at}: ${cause}`);
  return { ...reading, answers: answersOf(reading.items), leftOut };
}

/** The styles of `{ value, style }`. */
export const STYLES = { date: 1, percent: 2, money: 3 };

function cellXml(cell, name) {
  if (cell === null) return '';
  if (typeof cell === 'object') return `<c r="${name}" s="${cell.style}"><v>${cell.value}</v></c>`;
  if (typeof cell !== 'string')
    return `<c r="${name}" t="${typeof cell === 'number' ? 'n' : 'b'}"><v>${Number(cell)}</v></c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${name}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function sheetXml(rows) {
  const xml = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`)).join('')}</row>`,
  );
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

/** The least .xlsx that holds these sheets, with any other parts that are given. */
export function workbook(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, index) => write(index + 1, name)).join('');
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/></Types>',
    'xl/workbook.xml': `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${relation}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${relation}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="t" Type="${relation}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;0.00"/></numFmts><fills><fill><patternFill patternType="none"/></fill></fills><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(sheets[name])]),
    ),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

export const KAHOOT = [
  [],
  [null, 'Quiz template'],
  [null, 'Add questions, at least two answer alternatives, time limit and choose correct answers.'],
  [],
  [],
  [],
  [],
  [
    null,
    'Question - max 120 characters',
    ...[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`),
    'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
    'Correct answer(s) - choose at least one',
  ],
  [1, 'Which side is port?', 'Right', 'Left', null, null, 20, 2],
  [2, 'How many masts has a ketch?', 3, 1, 2, 4, 20, 3],
  [3, 'Which is a knot?', 'Bowline', 'Bilge', 'Reef', 'Keel', 20, '1,3'],
  [4, 'Which is a sail?', 'Jib', 'Helm', 'Spinnaker', 'Cleat', 20, 1.3],
  [5],
  [6, null, null, null, null, null, 20],
];

export const ITEMS = [
  {
    form: 'choice',
    text: 'Which side is port?',
    options: ['Right', 'Left'],
    right: [1],
    replies: ['That is starboard.', ''],
  },
  {
    form: 'choice',
    text: 'Tick the knots.',
    options: ['Bowline', 'Bilge', 'Reef'],
    right: [0, 2],
    needsAll: true,
  },
  { form: 'true-false', text: 'A fathom is six feet.', why: 'It was the span of two arms.', isTrue: true },
  { form: 'typed', text: 'What is the front of a boat called?', accepted: ['bow', 'prow'] },
  {
    form: 'typed',
    text: 'What does this print?\nfor n in [6]:\n    print(n / 2)',
    accepted: ['3.0'],
    isCode: true,
  },
  { form: 'term', text: 'keel', definition: 'The spine of a hull', asked: 'choice' },
  { form: 'term', text: 'helm', definition: 'What steers', asked: 'reversed' },
  { form: 'python', id: 'statement:67' },
];
