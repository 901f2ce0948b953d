import { type ReactNode, useMemo, useState } from 'react';
import { grouped } from '../../core/words';
import { ask } from '../../questions/asking';
import { isFromBank, type Item, type Posed } from '../../questions/own/item';
import { askOwn, poserFor } from '../../questions/own/posing';
import type { QuestionId } from '../../questions/rules/question';
import { QuestionView } from '../../questions/ui/QuestionView';
import { Button } from '../../ui/Button';
import { useAnswer } from '../../ui/useAnswer';
import { HowMarked } from './HowMarked';
import { RightAnswer } from './RightAnswer';

const AT_FIRST = 60;

export const CARD_GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,19rem),1fr))] gap-2';

export function QuestionCard({ item, seed }: { item: Posed; seed: number }): ReactNode {
  const named = isFromBank(item) ? item : undefined;
  const fetched = useAnswer(
    named ? `${named.id} ${named.variant}` : null,
    async () => (await ask(item, named!.id as QuestionId)) ?? null,
  );
  const question = isFromBank(item) ? fetched : askOwn(item, 'own:');
  if (question === null) return <p>A Python question from a newer release.</p>;
  return (
    question && (
      <>
        <QuestionView answer={question.answer} wording={question.wording} seed={seed} showsRight />
        <RightAnswer question={question} />
      </>
    )
  );
}

interface Props {
  items: Item[];
  /** Which to show, if not all. */
  places?: number[];
  /** Without it, they can only be read. */
  onChange?: (place: number, item: Item) => void;
  actions?: (item: Item, number: number) => ReactNode;
}

/** It grows as it is scrolled, so that thousands cost no more than a screenful. */
export function QuestionList({ items, places, onChange, actions }: Props): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  const pose = useMemo(() => poserFor(items), [items]);
  const all = places ?? items.map((_, place) => place);
  const showMore = (): void => setShown(shown + AT_FIRST);
  function watch(button: HTMLButtonElement): () => void {
    const observer = new IntersectionObserver(([entry]) => entry!.isIntersecting && showMore());
    observer.observe(button);
    return () => observer.disconnect();
  }
  if (all.length === 0) return null;
  return (
    <>
      <ol aria-label="Questions" className={CARD_GRID}>
        {all.slice(0, shown).map((place) => {
          const item = items[place]!;
          const posed = pose(item);
          return (
            <li key={place} className="card flex flex-col p-3 [--prompt-size:1.125rem]">
              <p aria-hidden="true" className="-mb-2 text-xs text-faded">{`No. ${place + 1}`}</p>
              <div className="mt-2 grow">
                <QuestionCard item={posed} seed={place} />
                <HowMarked
                  item={item}
                  posed={posed}
                  onChange={onChange && ((next) => onChange(place, next))}
                />
              </div>
              {actions && <div className="mt-2 flex flex-wrap gap-2 text-sm">{actions(item, place + 1)}</div>}
            </li>
          );
        })}
      </ol>
      {all.length > shown && (
        <Button ref={watch} onClick={showMore}>
          {`Show more (${grouped(all.length - shown)} to go)`}
        </Button>
      )}
    </>
  );
}
