import listed from './recorded/snippets.json' with { type: 'json' };

/** The questions that a strongbox can ask, with what each prints. */
export interface Snippet {
  id: number;
  output: string;
}

export const SNIPPETS: Snippet[] = listed;

export function snippetById(id: number): Snippet | undefined {
  return SNIPPETS.find((snippet) => snippet.id === id);
}
