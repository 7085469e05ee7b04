import { defineMessages } from '@/lib/i18n';

export const useCareersPageMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
