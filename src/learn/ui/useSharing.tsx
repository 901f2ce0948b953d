import { type ReactNode, useState } from 'react';
import { linkTo } from '../../platform/address';
import { Bar } from '../../ui/Bar';
import { useShare } from '../../ui/useShare';
import { addressOfProgram, type Draft } from '../programs/link';

/** What shares a program by link, and whatever must be drawn for that. */
export function useSharing(): [(program: Draft) => void, ReactNode] {
  const [problem, setProblem] = useState('');
  const [shareText, dialog] = useShare('The link holds a copy of the program as it is now.');
  async function share(program: Draft): Promise<void> {
    const address = await addressOfProgram(program);
    setProblem(typeof address === 'string' ? '' : address.problem);
    if (typeof address === 'string') await shareText(linkTo(address));
  }
  return [
    (program) => void share(program),
    problem ? <Bar text={problem} onDismiss={() => setProblem('')} /> : dialog,
  ];
}
