// Lets the browser's Back button close what is open on top of a page.
//
// Each layer has an entry in the history, marked with its depth. Closing a layer any other way leaves its
// entry behind, because going back for it would race with a link followed at the same moment. The next
// layer reuses such an entry, and Back and Forward skip it.
import { useEffectEvent, useInsertionEffect } from 'react';

interface Layer {
  close?: () => void;
}

const layers: Layer[] = [];
let last = { href: '', depth: 0 };

function current(): typeof last {
  return { href: location.href, depth: Number((history.state as { depth?: number } | null)?.depth ?? 0) };
}

function addEntries(): void {
  for (let { depth } = current(); depth < layers.length; depth++) history.pushState({ depth: depth + 1 }, '');
  last = current();
}

function onTravel(): void {
  const [from, to] = [last, current()];
  last = to;
  if (from.href !== to.href || to.depth === from.depth) return;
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
