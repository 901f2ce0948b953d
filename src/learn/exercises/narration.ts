import { listed, plural } from '../../core/words';
import { troubleIn } from '../../python/rules/endings';
import { describeRefusal } from '../worlds/narration';
import type { Check } from './exercise';
import type { Fault } from './judging';
import { linesOf } from './printing';

/** A value to show exactly, or a sentence. */
export type Said = { code: string } | { words: string };

const ON_ISLAND = {
  undug: 'The explorer stood on the treasure, and did not dig.',
  elsewhere: 'The program ended before the explorer reached the treasure.',
};

export function describeGiven(check: Check, place: number): Said | undefined {
  if ('map' in check) return { words: `Island ${place + 1}` };
  if ('call' in check) return { code: check.call };
  if ('script' in check) return { words: check.about };
  return check.typed.length > 0 ? { code: check.typed.join('\n') } : undefined;
}

export function describeWanted(check: Check, fault: Fault): Said {
  if ('call' in check) return { code: check.gives };
  if ('script' in check) return { words: check.finds };
  if ('mentions' in check) {
    const named = (all: string[]): string => listed(all.map((each) => `\`${each}\``));
    const order = check.mentions.length > 1 ? ', in that order' : '';
    const without = check.never.length > 0 ? `, and without ${named(check.never)}` : '';
    return { words: `Any words with ${named(check.mentions)} in them${order}${without}.` };
  }
  if (!('map' in check) || fault.kind === 'printed') return { code: check.prints! };
  return { words: check.map.includes('o') ? 'Every coin, and then the treasure.' : 'The treasure, dug up.' };
}

export function describeCame(check: Check, fault: Fault, code: string): Said {
  if ('came' in fault && 'script' in check) return { words: fault.came };
  if ('came' in fault) return fault.came ? { code: fault.came } : { words: 'Nothing was printed.' };
  if (fault.kind === 'coins')
    return { words: `The treasure, but ${plural(fault.left, 'coin')} left behind.` };
  if (fault.kind === 'shut') return { words: describeRefusal(fault.refused) };
  if (fault.kind !== 'ended') return { words: ON_ISLAND[fault.kind] };
  const trouble = troubleIn(fault.ending, code) ?? { meaning: 'It waited for input.', advice: '' };
  const name = fault.ending.kind === 'raised' && fault.ending.error.name;
  const where = [trouble.line && `Line ${trouble.line}`, name && `\`${name}\``].filter(Boolean).join(', ');
  return { words: `${where && `${where}: `}${trouble.meaning} ${trouble.advice}` };
}

/** Points at a difference that is easy to miss. */
export function describeNearMiss(check: Check, fault: Fault): string | undefined {
  const wanted = describeWanted(check, fault);
  if (!('came' in fault) || !('code' in wanted)) return undefined;
  const isSameBut = (plain: (text: string) => string): boolean => plain(fault.came) === plain(wanted.code);
  if (fault.kind === 'printed' && /\{\w+\}/.test(fault.came))
    return 'To fill in the braces, put `f` before the opening quote.';
  if (isSameBut((text) => text.toLowerCase())) return 'Only the capitals differ.';
  if (fault.kind === 'gave')
    return isSameBut((text) => text.replaceAll("'", '')) ? 'One is text, and the other is not.' : undefined;
  const [came, lines] = [linesOf(fault.came), linesOf(wanted.code)];
  if (isSameBut((text) => text.toLowerCase().replace(/(?!-\d)[^\p{L}\d]/gu, '')))
    return came.length === lines.length
      ? 'Look closely at the spaces and the punctuation.'
      : 'Look at where each line ends.';
  return came.length > lines.length && lines.every((line) => came.includes(line))
    ? 'What is wanted is there, but so is more. Print only what the task asks for.'
    : undefined;
}
