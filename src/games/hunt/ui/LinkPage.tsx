import type { ReactElement } from 'react';
import { isDay } from '../../../core/days';
import { isProblem } from '../../../core/result';
import { useSettings } from '../../../platform/settings';
import { DeadEnd } from '../../../ui/DeadEnd';
import { parseMapCode } from '../rules/link';
import { describeRival, parseRival } from '../rules/rival';
import { GuestHunt } from './GuestHunt';
import { Welcome } from './Welcome';

export default function LinkPage({ query }: { query: string }): ReactElement {
  const name = useSettings((settings) => settings.name);

  const fields = new URLSearchParams(query);
  const map = parseMapCode(fields.get('map') ?? '');
  const day = fields.get('day') ?? '';

  if (isProblem(map))
    return <DeadEnd title="This link is damaged" reason={`${map.problem} Your saved game is untouched.`} />;
  const rival = parseRival(fields, map.island);
  if (!name) return <Welcome challenge={rival && describeRival(rival)} />;

  return <GuestHunt key={map.island} island={map.island} rival={rival} day={isDay(day) ? day : undefined} />;
}
