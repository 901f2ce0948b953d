import { isProblem, type Problem } from '../../core/result';
import { quoted } from '../../core/words';
import type { Item } from '../../questions/own/item';
import { blocksOf, spansOf } from '../../questions/rules/passage';
import { finishItem } from '../rules/finish';
import type { Reading } from './reading';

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
