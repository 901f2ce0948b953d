import { type ComponentType, createElement } from 'react';
import { useAnswer } from './useAnswer';

/** A component that is fetched when first drawn. React's own `lazy` would hold it back for 300 ms after it arrived. */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function fetchOnce(): Promise<void> {
    loaded = (await load()).default;
  }
  return function Deferred(props: Props) {
    useAnswer(loaded ? null : load, fetchOnce);
    return loaded ? createElement(loaded, props) : null;
  };
}
