import type { ReactElement } from 'react';
import { linkTo } from '../../../platform/address';
import { ShareButton } from '../../../ui/ShareButton';
import { makeChallengeQuery } from '../rules/challenge';
import { describeRun } from '../rules/narration';
import { canReplay, type RunRecord } from '../rules/record';

export function ShareRun({ record }: { record: RunRecord }): ReactElement {
  const title = record.day ? `Fogbound daily shaft ${record.day}` : 'Fogbound 999 Layers';
  const against = record.rival ? `, against ${record.rival.name}’s ${record.rival.floors}` : '';
  return (
    <ShareButton
      isSigned
      disabled={!canReplay(record)}
      about="Your friend races your ghost down the same shaft, and can answer with a run of their own."
      text={(name) =>
        `${title}\n${name && `${name}: `}${describeRun(record)}${against}. Race me!\n${linkTo(`/layers?${makeChallengeQuery(record, name)}`)}`
      }
    />
  );
}
