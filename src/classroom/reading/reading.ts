// What every form's reader gives, and the steps that they share.
import { isProblem, type Problem } from '../../core/result';
import { grouped, quoted } from '../../core/words';
import type { Item, ItemOf } from '../../questions/own/item';
import { looksLikeCode } from '../../questions/own/posing';
import { blocksOf, hasCode, spansOf } from '../../questions/rules/passage';
import { finishItem } from '../rules/finish';
import { MOST_IN_PACK } from '../rules/records';
import type { Columns } from './columns';

export const LARGEST_FILE_MB = 15;

/** Thrown by a reader to refuse the whole of its input. */
export class Unreadable extends Error {}

export function refuseBeyondLimit(count: number): void {
  if (count > MOST_IN_PACK)
    throw new Unreadable(
      `There are more than ${grouped(MOST_IN_PACK)} questions here, which is the most that a pack can hold. Split them up.`,
    );
}

/** The teacher's answers to what was asked. */
export interface Decisions {
  columns?: Columns;
  answers?: 'place' | 'from-zero' | 'text' | 'apart';
  several?: 'any' | 'all';
  dates?: 'keep' | 'leave';
}

export interface Doubt {
  topic: 'answers' | 'several' | 'dates';
  question: string;
  choices: Record<string, string>;
}

export interface LeftOut {
  /** "Row 7" or "Line 12". */
  at: string;
  text: string;
  cause: string;
}

export interface Reading {
  /** What it was taken for. */
  form: string;
  title?: string;
  items: Item[];
  leftOut: LeftOut[];
  notes: string[];
  /** Rows that are in doubt are neither read nor left out until the teacher decides. */
  doubts: Doubt[];
  /** For a table: how its columns were taken, or a guess that waits to be confirmed. */
  table?: Columns & { samples: string[][]; isGuess: boolean };
}

export function emptyReading(form: string): Reading {
  return { form, items: [], leftOut: [], notes: [], doubts: [] };
}

export const NEEDS_PICTURE: Problem = {
  problem: 'It needs a picture or a recording, and Fogbound shows only text.',
};

const POINTS_AT_PICTURE =
  /!\[[^\]\n]{0,200}\]\(|@@PLUGINFILE@@|\b((in|at|on|from|use|using|study) (this|the following)|(look at|study|use|using) the) (picture|image|photo|photograph|diagram)\b|\b(picture|image|photo|photograph|diagram) (above|below|shown)\b/i;

function causeAgainst(item: Item): Problem | undefined {
  if (item.form === 'python') return undefined;
  if (JSON.stringify(item).includes('\uFFFD'))
    return {
      problem:
        'Some of its letters are unreadable, because the file is not in UTF-8. Save it as “CSV UTF-8” or .xlsx, or paste it.',
    };
  const prose = blocksOf(item.text).flatMap(({ text, isCode }) =>
    isCode ? [] : spansOf(text).filter((_, at) => at % 2 === 0),
  );
  return prose.some((text) => POINTS_AT_PICTURE.test(text)) ? NEEDS_PICTURE : undefined;
}

/** Adds a question, or why it is left out. One that Fogbound exported has been accepted before. */
export function take(
  reading: Reading,
  at: string,
  text: string,
  draft: Item | Problem,
  isOurs = false,
): void {
  const item = isProblem(draft) ? draft : finishItem(draft);
  const outcome = (!isProblem(item) && !isOurs && causeAgainst(item)) || item;
  if (isProblem(outcome))
    reading.leftOut.push({ at, text: text.trim() && quoted(text, 60), cause: outcome.problem });
  else reading.items.push(outcome);
}

export function truthOf(text: string): boolean | undefined {
  return /^(true|false)\.?$/i.test(text.trim()) ? /^t/i.test(text.trim()) : undefined;
}

/** What a program prints is code too: 3.0 is not 3. */
export function typedItem(text: string, answers: string[], why?: string): Item {
  const accepted = answers.map((answer) => answer.replace(/^`([^`]+)`$/, '$1'));
  const isAboutCode =
    hasCode(text) || /`|\b(print|len|range|console\.log)\(|\b(Python|JavaScript|Java)\b/.test(text);
  const asksForOutput =
    isAboutCode &&
    (/\b(print|output|display|return|evaluate)/i.test(text) || /^\d+\.0$/.test(accepted[0] ?? ''));
  const isCode =
    asksForOutput || accepted.some((answer, at) => answer !== answers[at] || looksLikeCode(answer));
  return { form: 'typed', text, why, accepted, isCode: isCode || undefined };
}

/** A pair of True and False is a true-or-false question, however it was written. */
export function choiceItem(item: Omit<ItemOf<'choice'>, 'form'>): Item {
  const { text, why, options, right } = item;
  const truths = options.filter(Boolean).map(truthOf);
  const isTrue = right.length === 1 ? truthOf(options[right[0]!] ?? '') : undefined;
  return truths.length === 2 && isTrue !== undefined && truths.includes(!isTrue)
    ? { form: 'true-false', text, why, isTrue }
    : { form: 'choice', ...item };
}

export function asksForAll(text: string): true | undefined {
  return (
    /\b(select|choose|tick|check|mark|pick|which) (all|both|two|three)\b|\ball that apply\b/i.test(text) ||
    undefined
  );
}
