import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { localStore } from './storage';
import { createStore } from './store';

export const THEMES = ['light', 'dark', 'system'] as const;
type Theme = (typeof THEMES)[number];

const savedTheme = (): Theme => THEMES.find((name) => name === localStore.get(STORAGE_KEYS.theme)) ?? 'dark';

export const themeStore = createStore<Theme>('dark', savedTheme);

export function chooseTheme(theme: Theme): void {
  localStore.set(STORAGE_KEYS.theme, theme);
  themeStore.set(theme);
}

/** Keeps the root's class in step with the choice, the system and other tabs. The page's inline script set it first. */
export function followTheme(): void {
  const systemIsLight = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const theme = themeStore.get();
    const light = theme === 'light' || (theme === 'system' && systemIsLight.matches);
    document.documentElement.classList.toggle('light', light);
    document.documentElement.classList.toggle('dark', !light);
  };
  themeStore.subscribe(apply);
  systemIsLight.addEventListener('change', apply);
  addEventListener('storage', ({ key }) => key === STORAGE_KEYS.theme && themeStore.set(savedTheme()));
}
