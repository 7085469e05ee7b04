import { defineMessages } from '@/lib/i18n';

export const useFrameMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
