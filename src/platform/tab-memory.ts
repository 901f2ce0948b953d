// What one tab keeps across a reload: which game it has open, and how far the player has read.
import { create } from 'zustand';
import { keysUnder, readText, removeText, writeText } from './web-storage';

const PREFIX = 'fogbound.tab.';

const useMemory = create<Partial<Record<string, string>>>(() => ({}));

export function recall(name: string): string {
  return useMemory.getState()[name] ?? readText(PREFIX + name, 'sessionStorage') ?? '';
}

export function remember(name: string, text: string): void {
  if (recall(name) === text) return;
  writeText(PREFIX + name, text, 'sessionStorage');
  useMemory.setState({ [name]: text });
}

export function useRemembered(name: string): string {
  return useMemory(() => recall(name));
}

export function forgetEverything(): void {
  for (const key of keysUnder(PREFIX, 'sessionStorage')) removeText(key, 'sessionStorage');
  useMemory.setState({}, true);
}
