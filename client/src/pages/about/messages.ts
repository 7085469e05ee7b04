import { defineMessages } from '@/lib/i18n';

export const useAboutMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
