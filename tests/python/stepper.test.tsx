import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { colouredLines } from '../../src/python/ui/CodeBlock';
import { Stepper } from '../../src/python/ui/Stepper';

const lines = colouredLines({
  code: range(1, 1000)
    .map((line) => `gold = ${line}`)
    .join('\n'),
});
const at = (line?: number) => (
  <Stepper
    title="Step through"
    lines={lines}
    index={0}
    count={1}
    stepAt={() => (line ? { line, scopes: [{ title: '', names: [] }], printed: 0 } : undefined)}
    output=""
    onIndex={() => undefined}
    onDismiss={() => undefined}
  />
);

test('a long program is listed around its step, and stays there while the next is worked out', () => {
  const { rerender } = render(at(1));
  for (const [line, listed] of [
    [1, '1 to 300'],
    [1000, '701 to 1,000'],
    [500, '401 to 700'],
  ] as const) {
    rerender(at(line));
    expect(screen.getByRole('listitem', { current: 'step' }).textContent).toBe(`${line} gold = ${line}`);
    expect(screen.getByText(/^Lines/).textContent).toBe(`Lines ${listed} of 1,000`);
  }
  rerender(at());
  expect(screen.getAllByRole('listitem')[0]!.textContent).toBe('401 gold = 401');
});
