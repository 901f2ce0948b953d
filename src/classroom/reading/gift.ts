import { type GIFTQuestion, type NumericalFormat, parse, type TextChoice, type TextFormat } from 'gift-pegjs';
import { isProblem, type Problem } from '../../core/result';
import type { Item } from '../../questions/own/item';
import { hasCode } from '../../questions/rules/passage';
import { blocksOfGift, mendBlock, STAND_INS } from './gift-blocks';
import { htmlToText } from './html';
import { asksForAll, choiceItem, typedItem } from './items';
import { refuseBeyondLimit } from './limits';
import { emptyReading, type Reading } from './reading';
import { NEEDS_PICTURE, take } from './take';

/** The parser is slow enough that one huge block would hold up the rest. */
const LONGEST_BLOCK = 50_000;

function plainText(given: TextFormat | null | undefined): { text: string; hasMedia: boolean } {
  const restored = Object.entries(STAND_INS).reduce(
    (text, [space, standIn]) => text.replaceAll(standIn, space),
    given?.text ?? '',
  );
  // Moodle's own format may hold HTML too, but a bare tag there is more likely what the question is about.
  if (
    given?.format === 'html' ||
    (given?.format === 'moodle' &&
      /<\/(p|b|i|em|strong|pre|code|su[bp])>|\w.?<br ?\/?>.?\w|<img src="(http|data:|@@)/.test(restored) &&
      !/\b(html|tags?)\b/i.test(restored))
  )
    return htmlToText(restored);
  if (hasCode(restored)) return { text: restored, hasMedia: false };
  if (given?.format === 'markdown')
    return {
      text: restored.replace(/(?<!\w)(\*\*|[*_])(\p{L}[\p{L}\p{N}'’ ]{0,80})\1(?!\w)/gu, '$2'),
      hasMedia: false,
    };
  // Outside code, a line break in the file only wraps the sentence.
  return {
    text: (given?.text ?? '').replace(/ *\uE001[\uE002\uE003]*/g, ' ').replace(/[\uE002\uE003]/g, ' '),
    hasMedia: false,
  };
}

function words(given: TextFormat | null | undefined): string {
  return plainText(given).text;
}

function creditOf({ isCorrect, weight }: Pick<TextChoice, 'isCorrect' | 'weight'>): number {
  return weight ?? (isCorrect ? 100 : 0);
}

function spellNumber({ number, range: margin, numberLow, numberHigh }: NumericalFormat): string {
  const spelt = (value = 0): string => String(value);
  if (numberLow !== undefined) return `${spelt(numberLow)}..${spelt(numberHigh)}`;
  return number === undefined ? '' : margin ? `${spelt(number)} ± ${spelt(margin)}` : spelt(number);
}

function itemOf(question: GIFTQuestion): Item | Problem {
  if (question.type === 'Category' || question.type === 'Description')
    return { problem: 'It is a description, with nothing to answer.' };
  if (question.type === 'Essay') return { problem: 'It is an essay, which cannot be marked automatically.' };
  if (question.type === 'Matching')
    return { problem: 'It is a matching question, which Fogbound does not ask.' };
  const { text, hasMedia } = plainText(question.stem);
  const why = words(question.globalFeedback);
  if (hasMedia) return NEEDS_PICTURE;
  // GIFT puts the feedback on a wrong answer first, which the parser calls true.
  if (question.type === 'TF')
    return { form: 'true-false', text, why: why || words(question.trueFeedback), isTrue: question.isTrue };
  if (question.type === 'Numerical') {
    const { choices } = question;
    const right = Array.isArray(choices)
      ? choices.filter((choice) => creditOf(choice) === 100).map((choice) => choice.text)
      : [choices];
    return { form: 'typed', text, why, accepted: right.map(spellNumber) };
  }
  const { choices } = question;
  const options = choices.map((choice) => plainText(choice.text));
  if (options.some((option) => option.hasMedia)) return NEEDS_PICTURE;
  const earning = (least: number): number[] =>
    choices.flatMap((choice, place) => (creditOf(choice) >= least ? [place] : []));
  const full = earning(100);
  if (question.type === 'Short') {
    const answers = full.map((place) => options[place]!.text.replaceAll('\n', ' '));
    return answers.some((answer) => /^\*.|\p{L}{2}\*$/u.test(answer))
      ? { problem: 'Its answer has a * that stands for anything, which Fogbound cannot mark.' }
      : typedItem(text, answers, why);
  }
  const right = full.length > 0 ? full : earning(Number.MIN_VALUE);
  return choiceItem({
    text,
    why,
    options: options.map((option) => option.text),
    replies: choices.map(({ feedback }) => words(feedback)),
    right,
    needsAll: right.length > 1 ? full.length === 0 || asksForAll(text) : undefined,
  });
}

function readBlock(text: string): Item | Problem {
  if (text.length > LONGEST_BLOCK)
    return text.includes('<img') ? NEEDS_PICTURE : { problem: 'It is far too long for a question.' };
  const mended = mendBlock(text);
  if (typeof mended !== 'string') return mended;
  try {
    return itemOf(parse(mended)[0]!);
  } catch {
    return { problem: 'Its answers cannot be read. Where = ~ # or % is text, put a \\ before it.' };
  }
}

export function readGift(lines: string[]): Reading {
  const reading = emptyReading('GIFT');
  const blocks = blocksOfGift(lines);
  refuseBeyondLimit(blocks.length);
  for (const { line, text } of blocks) {
    const draft = readBlock(text);
    take(
      reading,
      `Line ${line}`,
      text.slice(0, 300).replace(/^\s*::.*?::|\[(html|markdown)\]|<[^<>]*>|\{.*/gs, ''),
      draft,
    );
    if (
      !isProblem(draft) &&
      !('needsAll' in draft && draft.needsAll) &&
      /[=~]\s*%[1-9]\d?(\.\d+)?%/.test(text)
    )
      reading.notes.push(`Line ${line} has an answer for part marks, which will count as wrong.`);
  }
  return reading;
}
