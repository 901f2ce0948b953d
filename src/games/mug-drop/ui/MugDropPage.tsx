import type { ReactElement } from 'react';
import { isProblem } from '../../../core/result';
import { useGame } from '../../../logbook/ui/useGame';
import { replaceAddress } from '../../../platform/address';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { isLetter, type Letter, parseLetterQuery } from '../rules/letter';
import { parseLinkQuery, type SharedGame } from '../rules/notation';
import { MUG_DROP_TABLE } from '../rules/record';
import { dealMatch, FIRST_MATCH, openSharedGame, useMugDrop } from '../store';
import { MatchTable } from './MatchTable';
import { OpenLetter } from './OpenLetter';

function Table(): ReactElement | null {
  const game = useGame(useMugDrop, MUG_DROP_TABLE, async () => dealMatch(FIRST_MATCH), true);
  return game ? <MatchTable game={game} /> : null;
}

function OpenLink({ shared }: { shared: SharedGame }): null {
  useAnswer('link', async (signal) => {
    await openSharedGame(shared, signal);
    if (!signal.aborted) replaceAddress('/mug-drop');
  });
  return null;
}

export default function MugDropPage({ query }: { query: string }): ReactElement {
  if (query === '') return <Table />;
  const shared = isLetter(query) ? parseLetterQuery(query) : parseLinkQuery(query);
  return isProblem(shared) ? (
    <DeadEnd
      title="This link is damaged"
      reason={`${shared.problem} Your saved game is untouched.`}
      way={['Go to Mug Drop', '/mug-drop']}
    />
  ) : isLetter(query) ? (
    <OpenLetter key={query} letter={shared as Letter} />
  ) : (
    <OpenLink key={query} shared={shared} />
  );
}
