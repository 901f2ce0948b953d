import type { ComponentProps, ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { type Item, ITEMS, type Pack, WARES } from '../rules/items';
import { ITEM_PIECES } from './pieces';

interface CountedProps extends ComponentProps<'button'> {
  piece: ReactElement;
  count?: number;
}

export function CountedButton({
  piece,
  count = 0,
  className = '',
  children,
  ...props
}: CountedProps): ReactElement {
  return (
    <Button className={`relative px-0 ${className}`} {...props}>
      <svg viewBox="-46 -46 92 92" aria-hidden="true" className="artwork size-9">
        {piece}
      </svg>
      {children}
      {count > 0 && (
        <span className="absolute -top-1 right-0 min-w-4 rounded-full bg-accent text-xs text-on-accent">
          {count}
        </span>
      )}
    </Button>
  );
}

export function PackBar({ pack, onUse }: { pack: Pack; onUse: (item: Item) => void }): ReactElement {
  useKeys(digitKeys((digit) => digit <= ITEMS.length && onUse(ITEMS[digit - 1]!)));
  return (
    <div role="group" aria-label="Pack" className="flex flex-wrap gap-1">
      {ITEMS.map((item, index) => (
        <CountedButton
          key={item}
          piece={ITEM_PIECES[item]}
          count={pack[item]}
          // On the narrowest phones, a second row would push the arrows off the screen.
          className="max-[22rem]:aria-disabled:hidden"
          aria-label={`${capitalised(WARES[item].name)}: ${pack[item]}`}
          aria-keyshortcuts={String(index + 1)}
          aria-disabled={pack[item] === 0}
          title={`${capitalised(WARES[item].name)}. ${WARES[item].inSearch}.`}
          onClick={() => onUse(item)}
        />
      ))}
    </div>
  );
}
