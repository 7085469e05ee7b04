import { useEffect, useEffectEvent } from 'react';
import { type Store, useStore } from '@/lib/store';

/** Applies what a button left in the store, now or before the form had loaded, and empties the store. */
export function usePreset<Preset>(store: Store<Preset | null>, apply: (preset: Preset) => void): void {
  const preset = useStore(store);
  const onPreset = useEffectEvent(apply);
  useEffect(() => {
    if (!preset) return;
    store.set(null);
    onPreset(preset);
  }, [preset, store]);
}
