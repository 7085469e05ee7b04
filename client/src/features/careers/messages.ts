import { defineMessages } from '@/lib/i18n';

export const useCareersMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
