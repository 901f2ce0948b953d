import type { ReactElement } from 'react';
import { useAddress } from '../../../platform/address';
import { useToday } from '../../../platform/today';
import { Button, type ButtonProps, LinkButton } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { addressOfVoyage, weekIn, weekOf } from '../rules/week';
import { useExpedition } from '../store';
import { useScoredTry } from './useScoredTry';

export function ThisWeekLink(props: ButtonProps<'a'>): ReactElement {
  return (
    <LinkButton to={addressOfVoyage(weekOf(useToday()))} {...props}>
      <Icon name="sun" />
      Voyage of the week
    </LinkButton>
  );
}

/** Leads to the week's scored try, this week's voyage and the player's own, but for the one on show. Each waits where it is left. */
export function OtherVoyages(): ReactElement {
  const week = weekIn(useAddress().query);
  const today = useToday();
  const scored = useScoredTry(week ?? undefined);
  const { game, resume } = useExpedition();
  return (
    <div className="flex flex-wrap justify-center gap-1.5 text-sm">
      {scored && game && scored.key !== game.key && (
        <Button onClick={() => resume(scored)}>Your scored try: {scored.record.result!.score} gold</Button>
      )}
      {week !== weekOf(today) && <ThisWeekLink />}
      {week && (
        <LinkButton to={addressOfVoyage()}>
          <Icon name="ship" />
          Your own expedition
        </LinkButton>
      )}
    </div>
  );
}
