import { type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ChosenTime } from './chosen-time';
import { type SlotChoice, SlotPicker } from './slot-picker';

type Props = {
  title: string;
  description?: string;
  confirmLabel: string;
  /** The API path of the booking that gets the new time. */
  moving: string;
  busy: boolean;
  onConfirm(startsAt: string): void;
  onClose(): void;
};

/** Chooses a new time for a booking, for its customer and for the admin alike. */
export function SlotDialog({ confirmLabel, moving, busy, onConfirm, onClose, ...heading }: Props): ReactNode {
  const [choice, setChoice] = useState<SlotChoice>({});
  const { startsAt } = choice;
  return (
    <Dialog
      {...heading}
      open
      onOpenChange={onClose}
      variant="wide"
      footer={
        <>
          <div role="status" className="min-w-0 grow">
            {startsAt && <ChosenTime startsAt={startsAt} />}
          </div>
          <Button
            className="max-sm:w-full"
            disabled={!startsAt}
            busy={busy}
            onClick={() => startsAt && onConfirm(startsAt)}
          >
            {confirmLabel}
          </Button>
        </>
      }
    >
      <SlotPicker value={choice} onChange={setChoice} moving={moving} />
    </Dialog>
  );
}
