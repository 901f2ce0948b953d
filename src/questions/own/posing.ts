// Turns a pack's items into questions.
import { hash } from '../../core/hash';
import { groupBy, range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { describeRight } from '../rules/attempts';
import type { Answer, Question, QuestionId, Wording } from '../rules/question';
import { type Item, LONGEST_QUESTION, LONGEST_TYPED, MOST_OPTIONS, type Own, type Posed } from './item';

/** A question with its words, and what a record keeps of it if no bank has them. */
export interface Asked extends Question {
  wording: Wording;
  own?: Own;
}

const WRONG_DEFINITIONS = 3;
const DRAWS = 40;

/** "All of the above" and "Both A and B" mean something else once the options are shuffled. */
const POINTS_AT_OTHERS =
  /\b(all|none|both|neither|either|any)( of)?( the)? (above|below)\b|^(both |neither |options |only )?\(?[a-e]\)?(, ?[a-e])* ?(and|or|nor|&|,) ?\(?[a-e]\)?( only| are \w+)?\.?$/i;

const IS_ABOUT_FIGURES = /fraction|in the form|decimal|simplif|lowest terms|divided|÷|\d\/\d/i;

function rightAnswerOf(item: Exclude<Item, { form: 'python' }>): unknown {
  if (item.form === 'choice') return item.right.map((place) => item.options[place]);
  if (item.form === 'term') return item.definition;
  return item.form === 'typed' ? item.accepted : item.isTrue;
}

/** A question is remembered by its words and its answer, so editing others, or its wrong options, keeps its schedule. */
export function idsOf(items: readonly Item[]): QuestionId[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    if (item.form === 'python') return item.id as QuestionId;
    const text = JSON.stringify([item.text, rightAnswerOf(item)]);
    const repeats = seen.get(text) ?? 0;
    seen.set(text, repeats + 1);
    // Two hashes, since one would clash somewhere in a few large packs.
    return `own:${hash(text).toString(36)}${hash(repeats + text).toString(36)}` as const;
  });
}

function same(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** Gives the way to pose any item of this pack. A term draws its wrong options from the others, always the same. */
export function poserFor(items: readonly Item[]): (item: Item) => Posed {
  const terms = items.filter((item) => item.form === 'term');
  const byTerm = groupBy(terms, ({ text }) => text.toLowerCase());
  const byDefinition = groupBy(terms, ({ definition }) => definition.toLowerCase());

  return (item) => {
    if (item.form !== 'term') return item;
    const { text, definition, why, asked } = item;
    const meanings = (byTerm.get(text.toLowerCase()) ?? []).map((each) => each.definition);
    const synonyms = (byDefinition.get(definition.toLowerCase()) ?? []).map((each) => each.text);
    const typed = (shown: string, answers: string[]): Posed | false => {
      const accepted = [...new Set(answers)].filter(canBeTyped).slice(0, MOST_OPTIONS);
      return (
        accepted[0] === answers[0] && {
          form: 'typed',
          text: shown,
          why,
          accepted,
          isCode: looksLikeCode(accepted[0]!) || undefined,
        }
      );
    };
    const [forwards, backwards] = [
      typed(text, [definition, ...meanings]),
      typed(definition, [text, ...synonyms]),
    ];
    const wanted = { choice: false as const, typed: forwards, reversed: backwards }[asked];
    if (wanted) return wanted;

    const random = seededRandom(hash(text + definition));
    const drawn =
      terms.length > DRAWS ? range(1, DRAWS).map(() => random.pick(terms)) : random.shuffle(terms);
    const options = [definition];
    for (const other of drawn) {
      const isWrong = ![...options, ...meanings].some((each) => same(each, other.definition));
      if (isWrong && options.length <= WRONG_DEFINITIONS) options.push(other.definition);
    }
    if (options.length > 1) return { form: 'choice', text, why, options, right: [0] };
    return (
      forwards ||
      backwards || {
        form: 'true-false',
        text: `${text}\n${definition}`.slice(0, LONGEST_QUESTION),
        why,
        isTrue: true,
      }
    );
  };
}

export function canBeTyped(text: string): boolean {
  return text.length <= LONGEST_TYPED && !text.includes('\n');
}

export function looksLikeCode(text: string): boolean {
  const isScience = /^((arc)?(sin|cos|tan)|log|ln|sqrt|exp)\(|\([IVX]+\)/.test(text);
  return (
    !isScience &&
    /^[a-z_][\w.]+[([].*[)\]]$|^\{.*:.*\}$|^__\w+__$|^(def|class|for|while|if) .*:$|[=!]=/.test(text)
  );
}

function answerTo(own: Own): Answer {
  if (own.form === 'true-false') return { form: 'true-false', value: own.isTrue };
  if (own.form === 'choice')
    return own.needsAll
      ? { form: 'several', value: own.right.join('') }
      : { form: 'choice', value: own.right[0]!, others: own.right.slice(1) };
  const strictness = own.isCode ? 'exact' : IS_ABOUT_FIGURES.test(own.text) ? 'figures' : 'loose';
  return { form: 'written', value: own.accepted[0]!, others: own.accepted.slice(1), strictness };
}

export function askOwn(own: Own, id: QuestionId): Asked {
  const answer = answerTo(own);
  const choice = own.form === 'choice' ? own : undefined;
  const wording: Wording = {
    prompt: own.text,
    explanation: own.why ?? '',
    options: choice?.options.map((text, place) => ({ text, reply: choice.replies?.[place] })),
    keepsOrder: choice?.options.some((text) => POINTS_AT_OTHERS.test(text)),
  };
  return {
    id,
    answer,
    own,
    wording: { ...wording, solution: `The answer: ${describeRight(answer, wording)}` },
  };
}
