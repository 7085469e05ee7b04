import { defineMessages } from '@/lib/i18n';

export const useMailCheckMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
