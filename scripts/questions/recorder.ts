import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { loadPyodide } from 'pyodide';
import { type Exercise, type Listed, type Topic, TOPICS } from '../../src/questions/python/exercise';
import { bankOf, nameInBank } from '../../src/questions/rules/question';
import { readChapters } from '../course/chapters';
import { featureFinder, taughtBySteps } from '../course/teaching';

export const BANK = 'content/questions';
const RECORDED = 'src/questions/python/recorded';

type Written = Exercise & { after: string; trap?: true };

export type Recorder = (toml: string) => { recorded: Written[]; problems: string[] };

/** Pyodide is real CPython, and the lockfile pins it, so every machine records the same. */
export async function startRecorder(): Promise<Recorder> {
  const python = await loadPyodide();
  for (const path of [
    'src/python/tracing.py',
    'scripts/questions/running.py',
    'scripts/questions/recording.py',
  ])
    python.FS.writeFile(basename(path), readFileSync(path));
  const { record_topic: recordTopic } = python.pyimport('recording');
  const [featuresOf, taughtBy] = [featureFinder(python), taughtBySteps(readChapters())];
  function untaughtIn(exercise: Written): string[] {
    const { id, after, code, does, why } = exercise;
    const taught = taughtBy.get(after);
    if (!taught) return [`${id}: no step is called ${after}`];
    const words = [
      does,
      why,
      'claim' in exercise ? exercise.claim : '',
      ...('wrong' in exercise ? exercise.wrong.flat() : []),
    ];
    const untaught = featuresOf([code], words).filter((feature) => !taught.includes(feature));
    return untaught.map((feature) => `${id}: ${feature} is not taught by ${after}`);
  }
  return (toml) => {
    const { recorded, problems } = JSON.parse(recordTopic(toml)) as ReturnType<Recorder>;
    return { recorded, problems: [...problems, ...new Set(recorded.flatMap(untaughtIn))] };
  };
}

/** An item to a line, so that a change to one question is one line of a diff. */
function listing(items: unknown[]): string {
  return `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`;
}

/** In the order that the course unlocks them. */
function catalogueOf(topics: { topic: Topic; recorded: Written[] }[]): Listed[] {
  const all = topics.flatMap(({ topic, recorded }) => recorded.map((each) => ({ ...each, topic })));
  return readChapters().flatMap(({ id: chapter, step: steps }) =>
    steps
      .flatMap((step) => all.filter(({ after, variant }) => after === step.id && !variant))
      .map(({ id, topic, form, level, after, trap }) => ({
        id,
        topic,
        form,
        level,
        chapter,
        after: trap ? undefined : after,
        variants: all.findLast((each) => each.id === id)!.variant,
      }))
      .toSorted((a, b) => Number(!a.after) - Number(!b.after)),
  );
}

/** The text of every file that is made from the bank, by its path. */
export function recordBank(record: Recorder): { files: Record<string, string>; problems: string[] } {
  const topics = TOPICS.map((topic) => ({ topic, ...record(readFileSync(`${BANK}/${topic}.toml`, 'utf8')) }));
  const numbered = (bank: string): (Exercise & { number: number })[] =>
    topics
      .flatMap(({ recorded }) => recorded.filter(({ id, variant }) => bankOf(id) === bank && !variant))
      .map((exercise) => ({ ...exercise, number: Number(nameInBank(exercise.id)) }))
      .toSorted((a, b) => a.number - b.number);
  const digits = numbered('statement').map(
    (each) => 2 * each.level + Number('claim' in each && each.claim === each.does),
  );
  const files = {
    ...Object.fromEntries(
      topics.map(({ topic, recorded }) => [
        `${RECORDED}/topics/${topic}.json`,
        listing(recorded.map(({ after: _after, trap: _trap, ...shown }) => shown)),
      ]),
    ),
    [`${RECORDED}/catalogue.json`]: listing(catalogueOf(topics)),
    [`${RECORDED}/statements.json`]: `"${digits.join('')}"\n`,
    [`${RECORDED}/snippets.json`]: listing(
      numbered('snippet').map(({ number, does }) => ({ id: number, output: does.replace('prints ', '') })),
    ),
  };
  return { files, problems: topics.flatMap(({ problems }) => problems) };
}
