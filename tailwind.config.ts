import type { Config } from 'tailwindcss';

/** Each theme gives these their values in `client/src/styles/tokens.css`. */
const COLORS = [
  'bg',
  'surface',
  'raised',
  'text',
  'muted',
  'accent',
  'accent-hover',
  'accent-edge',
  'accent-tint',
  'accent-ink',
  'on-accent',
  'success',
  'warning',
  'danger',
  'info',
  'line',
  'line-strong',
  'scrim',
];

export default {
  darkMode: 'class',
  theme: {
    colors: Object.fromEntries(COLORS.map((name) => [name, `var(--${name})`])),
    extend: {
      borderRadius: { control: '2px', panel: '4px' },
      boxShadow: { overlay: '0 16px 48px rgb(0 0 0 / 0.32)' },
      fontSize: { xs: ['0.8125rem', '1.4'], sm: ['0.875rem', '1.45'] },
      maxWidth: { page: '75rem', prose: '68ch' },
      spacing: { header: 'var(--header)' },
    },
  },
} satisfies Config;
