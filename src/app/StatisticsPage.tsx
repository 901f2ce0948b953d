import { type ReactElement, useState } from 'react';
import type { FinishedHunt } from '../games/hunt/rules/record';
import { finishedHunts } from '../games/hunt/saves';
import HuntReview from '../games/hunt/ui/HuntReview';
import { HuntStatistics } from '../games/hunt/ui/statistics/HuntStatistics';
import { Results } from '../games/mug-drop/ui/Results';

export default function StatisticsPage(): ReactElement {
  const [hunts] = useState(() => finishedHunts.latest());
  const [reviewed, setReviewed] = useState<FinishedHunt | null>(null);
  return (
    <>
      {reviewed && <HuntReview record={reviewed} onClose={() => setReviewed(null)} />}
      <div hidden={reviewed !== null} className="mx-auto grid w-full max-w-4xl gap-3 p-3 md:grid-cols-2">
        <h1 className="col-span-full text-3xl">Statistics</h1>
        <HuntStatistics hunts={hunts} onReview={setReviewed} />
        <div className="card self-start px-3 pb-3 empty:hidden">
          <Results />
        </div>
      </div>
    </>
  );
}
