import { type ComponentType, type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ChosenTime } from './chosen-time';
import type { MovingPath } from './schedule';
import { type SlotChoice, SlotPicker, type SlotPickerProps } from './slot-picker';

type Props = {
  title: string;
  description?: string;
  confirmLabel: string;
  /** The API path of the booking that gets the new time. */
  moving: MovingPath;
  busy: boolean;
  picker?: ComponentType<SlotPickerProps>;
  onConfirm(startsAt: string, overrideRules?: boolean): void;
  onClose(): void;
};

/** Chooses a new time for a call or an interview, for its guest and for the admin alike. */
export function SlotDialog(props: Props): ReactNode {
  const { confirmLabel, moving, busy, picker: Picker = SlotPicker, onConfirm, onClose, ...heading } = props;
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
            onClick={() => startsAt && onConfirm(startsAt, choice.overrideRules)}
          >
            {confirmLabel}
          </Button>
        </>
      }
    >
      <Picker value={choice} onChange={setChoice} moving={moving} />
    </Dialog>
  );
}
