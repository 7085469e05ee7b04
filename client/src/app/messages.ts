import { defineMessages } from '@/lib/i18n';

export const useLayoutMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
