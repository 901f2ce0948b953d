// Lets the browser's Back button close what is open on top of a page.
//
// Each layer has an entry in the history, marked with its depth. Closing a layer any other way leaves its
// entry behind, because going back for it would race with a link followed at the same moment. The next
// layer reuses such an entry, and Back and Forward skip it.
import { useEffectEvent, useInsertionEffect } from 'react';

interface Layer {
  close?: () => void;
}

interface Entry {
  href: string;
  depth: number;
  /** Shared by a page's entry and its layers'. Only among those does depth tell which way the browser went. */
  pile?: number;
}

const layers: Layer[] = [];
let last: Entry;

function current(): Entry {
  return { depth: 0, ...(history.state as Partial<Entry> | null), href: location.href };
}

function addEntries(): void {
  if (!current().pile) history.replaceState({ ...history.state, pile: Date.now() }, '');
  for (let { depth, pile } = current(); depth < layers.length;)
    history.pushState({ depth: ++depth, pile }, '');
  last = current();
}

function onTravel(): void {
  const [from, to] = [last, current()];
  last = to;
  if (from.href !== to.href || from.pile !== to.pile || to.depth === from.depth) return;
  if (to.depth > from.depth) history.forward();
  else if (to.depth >= layers.length) history.back();
  else for (const { close } of layers.slice(to.depth).toReversed()) close?.();
}

export function watchBackButton(): void {
  last = current();
  window.addEventListener('popstate', onTravel);
}

/**
 * While the component is drawn, Back calls `close`. Without one it is a question: a stray Back does
 * nothing, and a second leaves the page with the question still waiting.
 */
export function useBackButton(close?: () => void): void {
  const closeLatest = useEffectEvent(() => close?.());
  // This sort of effect lasts while a detour hides the component, so the layer keeps its entry.
  useInsertionEffect(() => {
    const layer = { close: () => closeLatest() };
    layers.push(layer);
    // One layer often gives way to another in the same frame.
    queueMicrotask(addEntries);
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, []);
}
