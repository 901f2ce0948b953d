import type { ReactElement } from 'react';
import { useSettings } from '../../../platform/settings';
import { HelpButton } from '../../../ui/HelpButton';
import { NameForm } from '../../../ui/NameForm';
import { PROLOGUE } from '../rules/story';
import { Instructions } from './Instructions';
import { Interlude } from './Interlude';
import { useSailing } from './useSailing';

export function Prologue(): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [sailing, sail] = useSailing();
  return (
    <Interlude
      title="Expedition"
      found={0}
      tools={
        <HelpButton>
          <Instructions />
        </HelpButton>
      }
    >
      <p className="font-serif text-lg leading-snug italic md:text-xl">{PROLOGUE}</p>
      <p>
        Five islands, with few turns to spare. The turns that you save are your score, or your money for
        power-ups: you choose. You have one spare boat.
      </p>
      {name ? (
        <button
          type="button"
          className="button button-primary text-lg"
          disabled={sailing}
          onClick={() => sail('calm')}
        >
          Set sail
        </button>
      ) : (
        <NameForm action="Set sail" onSaved={() => sail('calm')} />
      )}
    </Interlude>
  );
}
