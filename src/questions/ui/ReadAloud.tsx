import { type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { useDeviceChoice } from '../../logbook/ui/useDeviceChoice';
import { speak, useLocalVoices } from '../../platform/speech';
import { Button } from '../../ui/Button';
import { firstTap } from '../../ui/first-tap';
import { Tick } from '../../ui/Tick';
import type { Answer } from '../forms/list';
import { nameOfLanguage } from '../languages/tags';
import type { Judged } from '../rules/question';
import type { OnScreen } from '../speech/line';
import { explanationScript, questionScript } from '../speech/script';
import { utterancesOf } from '../speech/utterances';
import { cast, type Casting } from '../speech/voices';
import { QuestionLanguage } from './language';

const SPEAKER = 'M3 9.5h3.5L12 5v14l-5.5-4.5H3z';
const MARKS = { ready: 'M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12', mute: 'M16 9.5l5 5M21 9.5l-5 5' };
const STOP = 'M6.5 6.5h11v11h-11z';

function Controls({ sayings, missing }: Casting<SpeechSynthesisVoice>): ReactNode {
  const [isAlways, setAlways] = useDeviceChoice('aloud');
  const [isAsked, setAsked] = useState(isAlways);
  const [isWanted, setWanted] = useState(isAlways);
  const hasVoice = sayings.length > 0;
  const isSpeaking = isWanted && hasVoice;
  const start = useEffectEvent(() => speak(sayings, () => setWanted(false)));
  useEffect(() => (isSpeaking ? start() : undefined), [isSpeaking]);
  const label = isSpeaking ? 'Stop reading' : 'Read aloud';

  return (
    <>
      {isAsked && missing && (
        <p role="alert" className="basis-full text-sm">
          {`This device has no voice of its own for ${nameOfLanguage(missing)}, so ${hasVoice ? 'that part is left out' : 'this cannot be read aloud'}. Its settings may let you add one.`}
        </p>
      )}
      <div
        role="group"
        aria-label="Reading aloud"
        className="flex items-center gap-2 text-sm [&>label]:gap-1.5"
      >
        <Button
          className="rounded-full px-0"
          aria-label={label}
          title={label}
          onClick={firstTap(() => {
            setAsked(true);
            setWanted(!isSpeaking);
          })}
        >
          <svg
            viewBox="0 0 24 24"
            aria-hidden="true"
            className={`size-5 stroke-current ${isSpeaking ? 'fill-current text-accent' : 'fill-none'}`}
            strokeWidth="1.8"
            strokeLinecap="round"
            strokeLinejoin="round"
          >
            <path d={isSpeaking ? STOP : SPEAKER + MARKS[hasVoice ? 'ready' : 'mute']} />
          </svg>
        </Button>
        {isAsked && (hasVoice || isAlways) && <Tick label="Always" checked={isAlways} onChange={setAlways} />}
      </div>
    </>
  );
}

interface Props extends OnScreen<Answer> {
  /** Its explanation is what is shown. It is empty where nobody's attempt is being judged. */
  explained?: Partial<Pick<Judged, 'verdict' | 'attempt'>>;
}

/** The button that reads a question. It belongs within `InLanguage`, in a row that wraps. */
export function ReadAloud({ explained, ...shown }: Props): ReactNode {
  const { teller } = use(QuestionLanguage)!;
  const voices = useLocalVoices();
  if (!voices) return null;
  const script = explained
    ? explanationScript(shown, explained.verdict, explained.attempt)
    : questionScript(shown);
  return (
    <Controls
      key={JSON.stringify(script)}
      {...cast(utterancesOf(script, teller), voices, navigator.languages)}
    />
  );
}
