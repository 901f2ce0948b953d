import { type ReactElement, useMemo, useState } from 'react';
import { suggestLanguage } from '../../questions/languages/suggesting';
import { nameOfLanguage, OFFERED } from '../../questions/languages/tags';
import type { Item } from '../../questions/own/item';
import { Select } from '../../ui/Select';
import { useFocusOnShow } from '../../ui/useFocusOnShow';

interface Props {
  language: string;
  onChange: (language: string) => void;
}

/** The teacher's word, or else what the questions suggest. Undefined if they are all from the bank. */
export function useLanguageOf(items: Item[], said?: string): string | undefined {
  return useMemo(() => said ?? suggestLanguage(items), [items, said]);
}

function LanguageField({ language, onChange }: Props): ReactElement {
  const named = Array.from(new Set([language, ...OFFERED]), (tag) => [tag, nameOfLanguage(tag)] as const);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <label className="flex max-w-full flex-wrap items-center gap-x-2">
        <span className="font-serif font-bold">Language</span>
        <Select
          className="w-auto max-w-full"
          value={language}
          options={named.toSorted(([, a], [, b]) => a.localeCompare(b, 'en'))}
          data-focus
          onChange={onChange}
        />
      </label>
      <p className="text-sm text-faded">
        For reading aloud and accents. For vocabulary, choose the one being learnt.
      </p>
    </div>
  );
}

/** The field, behind a line that says what it holds. */
export function LanguageLine(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const holder = useFocusOnShow<HTMLDivElement>(isOpen);
  return (
    <div ref={holder}>
      {isOpen ? (
        <LanguageField {...props} />
      ) : (
        <button
          type="button"
          className="min-h-11 cursor-pointer text-left text-sm text-faded hover:text-accent"
          onClick={() => setOpen(true)}
        >
          {`Read aloud in ${nameOfLanguage(props.language)} · `}
          <span className="underline">change</span>
        </button>
      )}
    </div>
  );
}
