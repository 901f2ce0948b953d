// A quiz as people type it, in plain text or Markdown. Aiken, and "Q: … A: …", are two ways of doing so.
import { type Decisions, emptyReading, type Reading } from '../reading';
import { countsDoubt, severalDoubt } from '../sheet/doubts';
import { take } from '../take';
import { isNoQuestion, noteUnused, settingsOf } from './around';
import { withBareOptions } from './bare-options';
import { withCountsAsLetters } from './counted';
import { gather } from './gather';
import { withHabits } from './habits';
import { itemOf, NO_ANSWER } from './item';
import type { Line } from './label';
import { linesOf } from './lines';
import { picksOf } from './marks';
import { type Parts, partsOf } from './parts';
import { type Pictures, withPicture } from './pictures';
import { joined } from './question';
import { endsInQuestion } from './runs';
import { PATTER } from './words';

interface Origin {
  form: string;
  /** What it has in place of lines. */
  unit: string;
  pictures: Pictures;
}

const TYPED: Origin = { form: 'a typed quiz', unit: 'Line', pictures: new Map() };

/** A paper may be followed by the same paper with its answers. */
function repeatedIn(all: Parts[]): Set<Parts> {
  const hasKey = ({ answers, options }: Parts): boolean => answers.length > 0 || picksOf(options).length > 0;
  const wording = ({ text, options }: Parts): string =>
    [text, ...options.map((option) => option.text)].join('\n');
  const unkeyed = all.filter((parts) => !hasKey(parts));
  const keyed = new Set(unkeyed.length > 0 ? all.filter(hasKey).map(wording) : []);
  return new Set(unkeyed.filter((parts) => keyed.has(wording(parts))));
}

export function readQuiz(text: string, decisions: Decisions, { form, unit, pictures } = TYPED): Reading {
  const { questions, below, strayKeys } = gather(linesOf(text));
  const [reading, unused] = [emptyReading(form), [] as Line[]];
  const where = ({ number }: Line): string => `${unit} ${number}`;
  const sorted = withBareOptions(questions).map((each, at) => partsOf(each, at === questions.length - 1));
  const { all, habits } = withHabits(
    withCountsAsLetters(sorted, ({ question }, row) => {
      reading.doubts.push(countsDoubt(where(question.stem[0] ?? question.options[0]![0]), row));
      return decisions.answers;
    }),
  );
  const repeated = repeatedIn(all);

  function passOver(lines: Line[], isAtTop: boolean): void {
    for (const line of lines)
      if (!isAtTop && line.kind === 'text' && endsInQuestion(line) && !PATTER.test(line.text))
        take(reading, where(line), line.text, NO_ANSWER);
      else unused.push(line);
  }

  for (const [at, setting] of settingsOf(all).entries()) {
    const [parts, { before, passage }] = [all[at]!, setting];
    const { stem, options, tail } = parts.question;
    const first = stem[0] ?? options[0]?.[0] ?? tail[0]!;
    passOver(
      before.filter(({ number }) => !(number >= (passage[0]?.number ?? Infinity))),
      at === 0,
    );
    if (isNoQuestion(parts, setting)) unused.push(first);
    else if (!repeated.has(parts)) {
      const whole =
        passage.length > 0 ? { ...parts, text: `${joined(passage.slice(0, 200))}\n\n${parts.text}` } : parts;
      const item = itemOf(whole, habits, setting.isTrueOrFalse, () => {
        if (reading.doubts.at(-1)?.topic !== 'several') reading.doubts.push(severalDoubt(where(first)));
        return decisions.several;
      });
      const neighbours = { before, last: all[at - 1]?.text ?? '', next: all[at + 1]?.text ?? '' };
      if (item) take(reading, where(first), parts.text, withPicture(item, whole, neighbours, pictures));
    }
  }
  passOver([...(all.at(-1)?.unused ?? []), ...below], false);
  noteUnused(reading, questions[0]?.above ?? [], unused, where);
  if (strayKeys[0])
    reading.notes.push(
      `${where(strayKeys[0])} begins a list of answers that does not match the questions’ numbers, so it was not used.`,
    );
  return reading;
}
