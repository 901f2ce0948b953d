import { type ReactElement, useState } from 'react';
import { linkTo } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { Dialog } from '../../../ui/Dialog';
import { NameForm } from '../../../ui/NameForm';
import { ShareButton } from '../../../ui/ShareButton';
import { ToolButton } from '../../../ui/ToolButton';
import { makeChallengeQuery } from '../rules/challenge';
import { describeRun } from '../rules/narration';
import { canReplay, type RunRecord } from '../rules/record';

/** The friend races a name, so one is asked for first if there is none. */
export function ShareRun({ record }: { record: RunRecord }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [isNaming, setNaming] = useState(false);
  const title = record.day ? `Fogbound daily shaft ${record.day}` : 'Fogbound 999 Layers';
  const against = record.rival ? `, against ${record.rival.name}’s ${record.rival.floors}` : '';
  if (name)
    return (
      <ShareButton
        disabled={!canReplay(record)}
        about="Your friend races your ghost down the same shaft, and can answer with a run of their own."
        text={() =>
          `${title}\n${name}: ${describeRun(record)}${against}. Race me!\n${linkTo(`/layers?${makeChallengeQuery(record, name)}`)}`
        }
      />
    );
  return (
    <>
      <ToolButton icon="share" label="Share" onClick={() => setNaming(true)} />
      {isNaming && (
        <Dialog title="Whose ghost is it?" onDismiss={() => setNaming(false)}>
          <p className="mb-2">Your friend will see this name. Give it, and press Share again.</p>
          <NameForm action="Save" />
        </Dialog>
      )}
    </>
  );
}
