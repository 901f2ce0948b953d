import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { vi } from 'vitest';

export function store(key, value) {
  localStorage.setItem(
    `fogbound:${key}`,
    typeof value === 'string' ? value : JSON.stringify({ v: 1, ...value }),
  );
}

export function stored(key) {
  return JSON.parse(localStorage.getItem(`fogbound:${key}`) ?? 'null');
}

export function storedUnder(folder) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`fogbound:${folder}`))
    .map((key) => localStorage.getItem(key));
}

/** Loads the app from nothing but storage, as a visit or a reload does. */
export async function visit(address = '/') {
  cleanup();
  vi.resetModules();
  location.hash = address;
  const { App } = await import('../src/app/App');
  render(<App />);
  return userEvent.setup();
}

export function status() {
  return screen.getByRole('status').textContent;
}

export function button(name) {
  return screen.getByRole('button', { name });
}

export function fillStorage() {
  vi.stubGlobal('localStorage', {
    getItem: localStorage.getItem.bind(localStorage),
    removeItem: localStorage.removeItem.bind(localStorage),
    setItem: () => {
      throw new DOMException('full', 'QuotaExceededError');
    },
  });
}
