import { type ReactNode, useId } from 'react';
import { useStore } from '@/lib/store';
import { chooseTheme, THEMES, themeStore } from '@/lib/theme';
import { Icon } from '@/ui/icon';
import { Tooltip } from '@/ui/tooltip';
import { useLayoutMessages } from './messages';

const ICONS = { light: 'sun', dark: 'moon', system: 'screen' } as const;

export function ThemeSwitch(): ReactNode {
  const t = useLayoutMessages().theme;
  const current = useStore(themeStore);
  const name = useId();
  return (
    <div role="radiogroup" aria-label={t.label} className="flex">
      {THEMES.map((theme) => (
        <Tooltip key={theme} label={t[theme]}>
          <label className="relative grid h-11 w-11 place-items-center text-muted transition-colors hover:text-text has-checked:text-accent-ink lg:w-9">
            <input
              type="radio"
              name={name}
              aria-label={t[theme]}
              checked={theme === current}
              onChange={() => chooseTheme(theme)}
              className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-control -outline-offset-2"
            />
            <Icon name={ICONS[theme]} className="box-content rounded-control p-1.5 peer-checked:bg-raised" />
          </label>
        </Tooltip>
      ))}
    </div>
  );
}
