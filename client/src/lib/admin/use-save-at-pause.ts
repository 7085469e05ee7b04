import { useEffect, useEffectEvent } from 'react';

const PAUSE_MS = 800;

/** Calls `save` when the typing of a draft pauses, and once more when its editor goes. */
export function useSaveAtPause(draft: string | undefined, save: () => void): void {
  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => saveLatest(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => saveLatest(), []);
}
