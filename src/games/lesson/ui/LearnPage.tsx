import type { ReactElement } from 'react';
import { TOPICS } from '../../../questions/python/exercise';
import { Course } from './Course';
import { LessonTable } from './LessonTable';
import { MissedPage, TopicPage } from './Reading';

export default function LearnPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  const topic = TOPICS.find((each) => each === fields.get('topic'));
  if (fields.has('lesson')) return <LessonTable place="learn" />;
  if (fields.has('missed')) return <MissedPage />;
  return topic ? <TopicPage key={topic} topic={topic} /> : <Course />;
}
