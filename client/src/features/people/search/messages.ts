import { defineMessages } from '@/lib/i18n';

export const useSearchMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
