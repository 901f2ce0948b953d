import type { ReactElement } from 'react';
import { linkTo } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { ShareButton } from '../../../ui/ShareButton';
import { addressOfCrossing, addressOfSolve } from '../rules/address';
import { kindOfIsle } from '../rules/days';
import { PLAIN } from '../rules/days/plain';
import { describeScore, titleOfCrossing } from '../rules/narration';
import { asShown, solveOf } from '../rules/solve';
import { describeLongestThink, pictureOf } from '../rules/telling';
import type { CrossingInPlay } from '../store';

interface Props {
  game: CrossingInPlay;
  postscript?: string;
  /** It is the screen's next step, and not one tool among several. */
  isMain?: boolean;
}

function textToShare({ record, state }: CrossingInPlay, postscript?: string): string {
  const { name, time } = useSettings.getState();
  const solve = asShown(solveOf(record, state), time);
  const kind = kindOfIsle(state.puzzle.isle);
  const lines = [
    `Fogbound Quicksand · ${titleOfCrossing(record)}${kind.id === PLAIN.id ? '' : ` · ${kind.name}`}`,
    pictureOf(solve),
    describeScore(solve, solve.seconds),
    describeLongestThink(solve),
    postscript,
    // Someone who has seen the puzzle before is no fair rival.
    linkTo(record.practice ? addressOfCrossing(record) : addressOfSolve(record, solve, name)),
  ];
  return lines.filter(Boolean).join('\n');
}

export function Share({ game, postscript, isMain }: Props): ReactElement {
  return (
    <ShareButton
      isSigned={!game.record.practice}
      label={isMain ? 'Share' : undefined}
      isNext={isMain}
      about="The picture is your steps in order, so it spoils nothing: a bolt where you flew, and an hourglass where you stuck."
      text={() => textToShare(game, postscript)}
    />
  );
}
