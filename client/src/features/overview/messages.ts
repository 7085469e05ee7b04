import { defineMessages } from '@/lib/i18n';

export const useOverviewMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
