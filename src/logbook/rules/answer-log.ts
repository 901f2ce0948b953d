// The log keeps one text for each question, with a word for each answer to it.
import { groupBy } from '../../core/lists';
import type { Answered } from './kind';

export function answerWord({ at, day, isRight, isTyped, variant, occasion }: Answered): string {
  return [at, day, Number(isRight), Number(isTyped), variant, occasion].join();
}

/** How to change the text of each question that differs, when some answers give way to others. */
export function logChanges(removed: Answered[], added: Answered[]): [string, (text: string) => string][] {
  const [before, after] = [removed, added].map((all) => groupBy(all, ({ question }) => question));
  return [...new Set([...before!.keys(), ...after!.keys()])].flatMap((question) => {
    const [out, into] = [before!, after!].map((all) => (all.get(question) ?? []).map(answerWord));
    const change = (text: string): string =>
      [
        out!.reduce((left, word) => left.replace(`${word} `, ''), text),
        ...into!.map((word) => `${word} `),
      ].join('');
    return String(out) === String(into) ? [] : [[question, change]];
  });
}
