import { dropPiece, legalDrops, type Position, type Side } from './position';
import { threatsOf } from './reasons';

export interface TutorialStep {
  title: string;
  /** The drops that set it up, on the tutorial's board. Cups are then to move. */
  moves: string;
  task: string;
  /** What is said of a drop that does not do it. */
  faultIn: (after: Position) => string | false;
  praise: string;
  /** Whose threats are marked on the board. */
  marks?: Side;
}

export const TUTORIAL_SETUP = { board: 5, pieces: 5 };

function notThree({ result }: Position): boolean {
  return result !== 'cups';
}

export const TUTORIAL: TutorialStep[] = [
  {
    title: 'Three in a row',
    moves: '21 55 32 54',
    task: 'You are Cups. Pick any cup, then a column, to make three in a row.',
    faultIn: (after) => notThree(after) && 'Not three yet. Drop it beside your other two.',
    praise: 'That wins. A line can run across, up or diagonally, and its sizes do not matter.',
  },
  {
    title: 'Knock one out',
    moves: '11 33 22 55',
    task: 'A mug is in your way. A larger piece knocks out whatever it falls on.',
    faultIn: (after) =>
      notThree(after) && 'Only a cup larger than 3 knocks out that mug. Drop it in column 3.',
    praise: 'It is gone for good. A large piece knocks out your own smaller ones too.',
  },
  {
    title: 'Stack them up',
    moves: '11 23 22 35 55 34',
    task: 'A piece rests on one that is at least as large. Finish the diagonal.',
    faultIn: (after) => notThree(after) && 'It must come to rest on top of the mugs in column 3.',
    praise: 'Small pieces climb, and large ones clear the way. Each size is yours only once.',
  },
  {
    title: 'Block for good',
    marks: 'mugs',
    moves: '51 15 52 21',
    task: 'Mugs threaten to win in column 3. Stop them, so that their 4 cannot undo it.',
    faultIn: (after) =>
      threatsOf(after, 'mugs').length > 0 &&
      'Mugs can still win at the marked square. A larger cup would stay put.',
    praise: 'Always look at what they still hold: a block is only as good as its size.',
  },
  {
    title: 'Two threats',
    marks: 'cups',
    moves: '25 55 54 54',
    task: 'One threat can be blocked. Make two at once, with a cup that they cannot knock out.',
    faultIn: (after) =>
      legalDrops(after).some((drop) => threatsOf(dropPiece(after, drop) as Position, 'cups').length === 0) &&
      'They can stop that. Try your largest cup next to your 5, with room on both sides.',
    praise: 'They can block only one, so you win next move. That is all of Mug Drop!',
  },
];
