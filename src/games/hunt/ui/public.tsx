import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import type { Game } from '../../../island/rules/game';
import { turnsIn } from '../../../island/rules/review';
import { Review } from '../../../island/ui/review/Review';
import { useAnswer } from '../../../ui/useAnswer';
import { askNavigator } from '../navigator-client';

interface Props {
  id: string;
  states: Game[];
  onClose: () => void;
}

/** Every state of a hunt in turn, with the Navigator's view of each step. */
export function ReviewOfHunt({ id, states, onClose }: Props): ReactElement {
  const turns = turnsIn(states);
  const judgements = useAnswer(id, () => askNavigator((navigator) => navigator.judge(turns)));
  return (
    <Review game={states.at(-1)!} turns={turns} judgements={judgements} seed={hash(id)} onClose={onClose} />
  );
}
