import type { ReactNode } from 'react';
import { CATALOGUE } from '../../../questions/python/catalogue';
import { beginLesson } from '../course';
import { StartButton } from './StartButton';

export default function ChapterQuestions({ chapter }: { chapter: string }): ReactNode {
  return (
    CATALOGUE.some((each) => each.chapter === chapter) && (
      <StartButton start={(signal) => beginLesson({ mode: 'chapter', chapter }, signal)}>
        Try its questions
      </StartButton>
    )
  );
}
