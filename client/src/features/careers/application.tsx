import { createContext, lazy, type ReactNode, use, useEffect, useState } from 'react';
import { whenEngaged } from '@/lib/engagement';
import { Button, type ButtonProps } from '@/ui/button';
import { OnDemand } from '@/ui/on-demand';
import type { Advert } from './advert';
import { useCareersMessages } from './messages';

const ApplicationDialog = lazy(() =>
  import('./application-dialog').then(({ ApplicationDialog }) => ({ default: ApplicationDialog })),
);

type State = { open: boolean; advert?: Advert } | null;

const SetStateContext = createContext<(change: (state: State) => State) => void>(() => {});

/** One application dialog for all the `ApplyButton`s inside, so that what was typed carries from one to another. */
export function Applications({ children }: { children: ReactNode }): ReactNode {
  const [state, setState] = useState<State>(null);
  useEffect(() => whenEngaged(() => setState((now) => now ?? { open: false })), []);
  return (
    <SetStateContext value={setState}>
      {children}
      <OnDemand when={state !== null}>
        <ApplicationDialog open={false} {...state} onClose={() => setState({ ...state, open: false })} />
      </OnDemand>
    </SetStateContext>
  );
}

/** Applies for an advert, or spontaneously without one. */
export function ApplyButton({ advert, ...props }: ButtonProps & { advert?: Advert }): ReactNode {
  const t = useCareersMessages();
  const setState = use(SetStateContext);
  return (
    <Button aria-haspopup="dialog" onClick={() => setState(() => ({ open: true, advert }))} {...props}>
      {advert ? t.apply : t.spontaneous}
    </Button>
  );
}
