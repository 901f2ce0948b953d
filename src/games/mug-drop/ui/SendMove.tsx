import type { ReactElement } from 'react';
import { linkTo } from '../../../platform/address';
import { ShareButton } from '../../../ui/ShareButton';
import { makeLetterQuery, namesIn } from '../rules/letter';
import { narrateMatch } from '../rules/narration';
import { isUnsent } from '../rules/record';
import { type MatchInPlay, useMugDrop } from '../store';

/** Sends a game by message as it stands. It is the next step until that is done. */
export function SendMove({ game: { record, state: match } }: { game: MatchInPlay }): ReactElement {
  const { name, after } = record.post!;
  const isInvitation = match.made === 0 && !match.resigned;
  const news = isInvitation
    ? `${name} ${after ? 'wants a rematch' : 'challenges you'}.`
    : narrateMatch([], match, namesIn(record));
  return (
    <ShareButton
      label={isInvitation ? 'Send invitation' : match.resigned ? 'Send result' : 'Send move'}
      isNext={isUnsent(record, match)}
      onSent={() => useMugDrop.getState().annotate({ sent: record.moves.length })}
      about="Send this to your friend. They will answer with a link of their own."
      text={() => `Mug Drop: ${news} ${linkTo(`/mug-drop?${makeLetterQuery(record, match)}`)}`}
    />
  );
}
