import { type ComponentType, createElement, type ReactNode } from 'react';
import { LONGEST_FETCH_MS, withinTime } from '../platform/timing';
import { useAnswer } from './useAnswer';

/** A component that can get what it needs before it is first drawn. It may be told that its own styles are on their way. */
export type Preparable<Props> = ComponentType<Props> & {
  prepare?: (ownStyles?: Promise<unknown>) => Promise<void>;
};

let styles: Promise<unknown> | undefined;

/** The built page carries only the front page's styles, and names the sheet that has them all. */
function fetchStyles(): Promise<unknown> | undefined {
  const href = document.querySelector<HTMLMetaElement>('meta[name=styles]')?.content;
  if (!href) return undefined;
  styles ??= new Promise((resolve, reject) => {
    const onerror = (): void => {
      styles = undefined;
      reject(new Error('The styles could not be fetched.'));
    };
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload: resolve, onerror }),
    );
  });
  return styles;
}

/** A component that is fetched when first drawn. React's own `lazy` would hold it back for 300 ms after it arrived. */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Preparable<Props> {
  let loaded: ComponentType<Props> | undefined;
  let fetching: Promise<void> | undefined;
  function fetchOnce(ownStyles?: Promise<unknown>): Promise<void> {
    return (fetching ??= withinTime(Promise.all([load(), ownStyles ?? fetchStyles()]), LONGEST_FETCH_MS)
      .then(([module]) => {
        loaded = module.default;
        fetchStyles()?.catch(() => undefined);
      })
      .finally(() => (fetching = undefined)));
  }
  function Deferred(props: Props): ReactNode {
    useAnswer(loaded ? null : load, () => fetchOnce());
    return loaded ? createElement(loaded, props) : null;
  }
  return Object.assign(Deferred, { prepare: fetchOnce });
}
