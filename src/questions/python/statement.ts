import type { Keyed } from './answer-key';

export const TOPICS = [
  'types',
  'operators',
  'strings',
  'lists',
  'dicts',
  'control flow',
  'functions',
  'scope',
  'exceptions',
] as const;
export type Topic = (typeof TOPICS)[number];

/** What is said about the code: its last line is `True`, it prints this, or it raises that. */
export type Claim =
  | { kind: 'holds' }
  | { kind: 'prints'; output: string }
  | { kind: 'raises'; error: string };

export interface Statement extends Keyed {
  topic: Topic;
  code: string;
  claim: Claim;
  /** One sentence, with code between backticks. */
  explanation: string;
}

export type Row = [
  id: number,

  code: string,
  claim: Claim,
  explanation: string,
];

export const holds: Claim = { kind: 'holds' };

export function prints(output: string): Claim {
  return { kind: 'prints', output };
}

export function raises(error: string): Claim {
  return { kind: 'raises', error };
}

export function describeClaim({ code, claim }: Statement): string {
  switch (claim.kind) {
    case 'holds':
      return code.includes('\n') ? 'The last line gives `True`.' : 'This gives `True`.';
    case 'prints':
      return `This prints \`${claim.output}\`.`;
    case 'raises':
      return `This raises \`${claim.error}\`.`;
  }
}
