import type { ReactElement } from 'react';
import { TOPICS } from '../../../questions/python/exercise';
import { deferred } from '../../../ui/deferred';
import { ChapterPage } from './ChapterPage';
import { Course } from './Course';
import { StepPage } from './StepPage';

const ReferencePage = deferred(() => import('./ReferencePage'));
const LessonTable = deferred(() => import('./LessonTable'));
const MissedPage = deferred(async () => ({ default: (await import('./Reading')).MissedPage }));
const TopicPage = deferred(async () => ({ default: (await import('./Reading')).TopicPage }));

export default function LearnPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  const [step, chapter] = [fields.get('step'), fields.get('chapter')];
  const topic = TOPICS.find((each) => each === fields.get('topic'));
  if (step) return <StepPage id={step} round={Number(fields.get('again')) || 0} />;
  if (chapter) return <ChapterPage id={chapter} />;
  if (fields.has('reference')) return <ReferencePage />;
  if (fields.has('lesson')) return <LessonTable place="learn" />;
  if (fields.has('missed')) return <MissedPage />;
  return topic ? <TopicPage key={topic} topic={topic} /> : <Course />;
}
