import { type ReactElement, useMemo } from 'react';
import { useFresh } from '../../../../ui/useFresh';
import { captionOf } from '../../rules/narration';
import { sceneOf } from '../../rules/tide-scene';
import type { IslandProps } from '../Ashore';
import { IslandResult } from '../IslandResult';
import { Dash } from './Dash';
import { Plotting } from './Plotting';
import { TideResult } from './TideResult';
import { useReckoning } from './useReckoning';

/** An island from the turn of its tide to its result. */
export function OnTheTide({ id, voyage, onContinue }: IslandProps): ReactElement {
  const { leg } = voyage.state;
  const scene = useMemo(() => sceneOf(leg), [leg]);
  const onRetry = useReckoning(voyage);
  const isFresh = useFresh(leg.escape !== undefined);
  // The haul is not counted in until the explorer is seen to be aboard.
  const caption = captionOf({ ...voyage.state, leg: { ...leg, escape: undefined } });
  if (!leg.escape) return <Plotting id={id} scene={scene} caption={caption} />;

  const result = leg.reckoning && (
    <TideResult leg={leg} scene={scene} caption={captionOf(voyage.state)}>
      <IslandResult voyage={voyage} onContinue={onContinue} />
    </TideResult>
  );
  return (
    <Dash
      id={id}
      leg={leg}
      scene={scene}
      caption={caption}
      isFresh={isFresh}
      onRetry={onRetry}
      result={result}
    />
  );
}
