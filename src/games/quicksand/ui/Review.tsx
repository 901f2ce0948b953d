import { type ReactElement, useState } from 'react';
import { Pager } from '../../../ui/Pager';
import { ReviewTable } from '../../../ui/ReviewTable';
import { useAnswer } from '../../../ui/useAnswer';
import { counterexample } from '../prover/judge';
import type { Crossing } from '../rules/crossing';
import { NO_JOTTINGS, without } from '../rules/jottings';
import { knownAtStart, sightOf } from '../rules/puzzle';
import { has } from '../rules/squares';
import { askProver } from '../worker-client';
import { FogMap } from './map/FogMap';
import { NoteList } from './NoteList';
import { Scroll } from './Scroll';

export default function Review({ game, onClose }: { game: Crossing; onClose: () => void }): ReactElement {
  const { isle } = game.puzzle;
  const scenes = useAnswer(game, () => askProver((prover) => prover.review(game)));
  const [index, setIndex] = useState(0);
  const last = (scenes?.length ?? 0) - 1;
  const scene = scenes?.[index] ?? {
    opened: isle.open,
    player: isle.landing,
    known: knownAtStart(isle),
    text: scenes ? 'No step was taken.' : 'Working through the proofs…',
  };
  const sight = sightOf(game.puzzle, scene.opened);
  const lit = sight.notes.filter(({ at }) => has(scene.pointer?.notes ?? 0, at));
  const supposed = scene.slip && counterexample(sight, scene.slip);

  return (
    <ReviewTable
      heading={last < 0 ? 'Your solve' : `${scene.slip ? 'Slip' : 'Proof'}: ${index + 1} of ${last + 1}`}
      onClose={onClose}
      board={
        <FogMap
          sight={sight}
          player={scene.player}
          jottings={NO_JOTTINGS}
          proven={without(scene.known, scene.opened)}
          faded={0}
          lit={lit}
          ringed={(scene.pointer ?? scene.slip)?.square}
          layout={supposed && { ...supposed, isReal: false }}
        />
      }
    >
      <Scroll topic={index} size={isle.size}>
        <p role="status" className="px-2.5 py-1.5 font-serif text-[0.9375rem] leading-[1.15] roomy:text-lg">
          {scene.text}
        </p>
        <NoteList isle={isle} notes={scene.slip ? sight.notes : lit} lit={scene.pointer?.notes ?? 0} />
      </Scroll>
      <Pager index={index} last={Math.max(0, last)} onIndex={setIndex} onClose={onClose} />
    </ReviewTable>
  );
}
