// Each drawing stands on (0,0).
const PALM = (
  <>
    <path d="M-2 0q5-9 2-19" strokeWidth="2.6" />
    <path
      className="fill-leaf"
      d="M0-19q-9-7-15 3q8-4 15-3q-4-10-12-9q7 3 12 9q2-11 11-9q-7 3-11 9q10-5 15 4q-7-5-15-4"
    />
  </>
);
const BUSH = <path className="fill-leaf" d="M-12 0a6 6 0 0 1 2-11a8 8 0 0 1 15-2a7 7 0 0 1 6 13z" />;
const HILLS = <path d="M-15 0q8-21 18 0M0-6q7-12 14 6M-6-7l2 6M-3-5l1 4" />;
const ROCKS = <path className="fill-stone" d="M-13 0l3-10 8-3 6 6 1 7zM5 0l2-6 5 1 2 5z" />;

export const SCENERY = [PALM, PALM, BUSH, HILLS, ROCKS];
