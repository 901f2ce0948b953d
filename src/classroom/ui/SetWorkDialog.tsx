import { type ReactElement, type SyntheticEvent, useMemo, useState } from 'react';
import { addDays, type Day, localDay } from '../../core/days';
import { seededRandom } from '../../core/random';
import { isProblem } from '../../core/result';
import { grouped, sentences } from '../../core/words';
import { freshSeed } from '../../platform/entropy';
import type { Item } from '../../questions/own/item';
import { idsOf } from '../../questions/own/posing';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/Tick';
import { useAnswer } from '../../ui/useAnswer';
import type { Class } from '../rules/class';
import { drawItems, MOST_SET, tidyTitle, type Work } from '../rules/work';
import { ordersForTest } from '../sending';
import { setAssignment } from '../store';
import { ClassFields } from './ClassFields';
import { TitleField } from './controls';
import { LanguageLine, useLanguageOf } from './LanguageField';
import { likelyClass, rememberClass, useClasses } from './useClasses';

interface Props {
  /** A pack that has been kept has an id, and its title is the topic of whatever is set from it. */
  draft: Pick<Work, 'title' | 'tasks' | 'test' | 'topics' | 'language'> & { id?: string; items: Item[] };
  /** All of it is to be set, where otherwise some of its questions are drawn. */
  isChosen?: boolean;
  /** It has this work already. */
  otherThan?: string;
  /** It is given the language, if the teacher has said one. */
  onSet?: (language?: string) => void;
  onDismiss: () => void;
}

const USUAL_COUNT = 10;
const MOST_ASKED_WHOLE = 24;
const USUAL_DAYS = 7;

function SetWorkForm({ draft, isChosen, onSet, classes }: Props & { classes: Class[] }): ReactElement {
  const { items, tasks } = draft;
  const [said, setSaid] = useState(draft.language);
  const language = useLanguageOf(items, said);
  const available = useMemo(() => new Set(idsOf(items)).size, [items]);
  const most = Math.min(available, MOST_SET);
  const [title, setTitle] = useState(draft.title);
  const [count, setCount] = useState(String(isChosen || most <= MOST_ASKED_WHOLE ? most : USUAL_COUNT));
  const [classId, setClassId] = useState(likelyClass(classes)?.id);
  const [due, setDue] = useState<Day | undefined>(() =>
    classes.length > 0 ? addDays(localDay(new Date()), USUAL_DAYS) : undefined,
  );
  const [isTest, setTest] = useState(draft.test !== undefined);
  const [tries, setTries] = useState(0);

  // However often the button is pressed, it is set once.
  const refusal = useAnswer(tries || null, async (signal) => {
    const drawn = drawItems(items, Number(count), seededRandom(freshSeed()), isTest);
    const test = await (isTest ? ordersForTest(drawn) : undefined);
    if (test && isProblem(test)) return test;
    if (signal.aborted) return undefined;
    onSet?.(said);
    const topics = isChosen
      ? draft.topics
      : draft.id === undefined
        ? undefined
        : drawn.map(() => draft.title);
    setAssignment(
      { title: tidyTitle(title, 'Assignment'), items: drawn, tasks, test, topics, language, due },
      classId,
    );
    return undefined;
  });

  function set(event: SyntheticEvent): void {
    event.preventDefault();
    if (tries === 0 || refusal) setTries(tries + 1);
  }

  return (
    <form className="grid grid-cols-1 gap-2" onSubmit={set}>
      <TitleField value={title} onChange={setTitle} />
      {classes.length > 0 && (
        <ClassFields
          classes={classes}
          classId={classId}
          due={due}
          onClass={(id) => (setClassId(id), rememberClass(id))}
          onDue={setDue}
        />
      )}
      {!isChosen && (
        <>
          <label>
            <span className="font-serif font-bold">Number of questions</span>
            <input
              type="number"
              required
              min={1}
              max={most}
              className="field"
              value={count}
              onChange={({ target }) => setCount(target.value)}
            />
          </label>
          <p className="text-sm text-faded">
            {sentences([
              `Up to ${most}.`,
              Number(count) < available && `They are drawn at random from the ${grouped(available)}.`,
              'Every pupil gets the same ones, in their own order.',
            ])}
          </p>
        </>
      )}
      {language && <LanguageLine language={language} onChange={setSaid} />}
      <Tick label="A test: no answers in the link, and no feedback" checked={isTest} onChange={setTest} />
      <Alert>{refusal?.problem}</Alert>
      <Button type="submit" primary data-focus>
        Make the link
      </Button>
    </form>
  );
}

export function SetWorkDialog(props: Props): ReactElement | undefined {
  const classes = useClasses()?.filter(({ id, isArchived }) => !isArchived && id !== props.otherThan);
  return (
    classes && (
      <Dialog title="Set work" onDismiss={props.onDismiss}>
        <SetWorkForm {...props} classes={classes} />
      </Dialog>
    )
  );
}
