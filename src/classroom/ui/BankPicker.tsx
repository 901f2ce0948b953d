import { type ReactElement, useState } from 'react';
import OUTLINE from 'virtual:outline';
import { fromBank, isFromBank, type Item } from '../../questions/own/item';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { questionsOf } from '../rules/history';
import { BankCard, ChapterQuestions } from './choosing/ChapterQuestions';
import { AddButton, ChapterSelect } from './choosing/controls';

interface Props {
  items: Item[];
  onPut: (id: string, isWanted: boolean) => void;
  onDismiss: () => void;
}

export default function BankPicker({ items, onPut, onDismiss }: Props): ReactElement {
  const [chapter, setChapter] = useState(OUTLINE[0]!.id);
  const inPack = new Map(items.filter(isFromBank).map((item) => [item.id, item]));
  return (
    <Dialog title="The Python bank" wide onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-2">
        <ChapterSelect value={chapter} isOffered={(id) => questionsOf(id).length > 0} onChange={setChapter} />
        <ChapterQuestions key={chapter} chapter={chapter}>
          {(id) => (
            <BankCard key={id} item={inPack.get(id) ?? fromBank(id)}>
              <AddButton
                labels={['Add to the pack', 'In the pack']}
                isAdded={inPack.has(id)}
                onChange={(isWanted) => onPut(id, isWanted)}
              />
            </BankCard>
          )}
        </ChapterQuestions>
        <Button primary className="sticky bottom-0" onClick={onDismiss}>
          {`Done (${inPack.size} from the bank)`}
        </Button>
      </div>
    </Dialog>
  );
}
