import { type Bank, bankOf, nameInBank, type Question, type Wording } from '../rules/question';
import { statementById } from './bank';
import { snippetById } from './snippets';
import { describeClaim } from './statement';

function wordStatement(id: number): Wording | undefined {
  const statement = statementById(id);
  return (
    statement && {
      prompt: describeClaim(statement),
      code: statement.code,
      explanation: statement.explanation,
    }
  );
}

function wordSnippet(id: number): Wording | undefined {
  const snippet = snippetById(id);
  return (
    snippet && {
      prompt: 'What does this Python print?',
      code: snippet.code,
      solution: `It prints \`${snippet.output}\`.`,
      explanation: snippet.explanation,
    }
  );
}

const BANKS: Record<Bank, (id: number) => Wording | undefined> = {
  statement: wordStatement,
  snippet: wordSnippet,
  dealt: () => undefined,
};

export function wordingOf({ id, answer, wording }: Question): Wording {
  return (
    wording ??
    BANKS[bankOf(id)](Number(nameInBank(id))) ?? {
      prompt: `This comes from a newer release, so you may have it free: the answer is \`${answer.value}\`.`,
      explanation: '',
    }
  );
}
