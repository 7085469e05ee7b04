import { defineMessages } from '@/lib/i18n';

export const usePictureMessages = defineMessages({
  it: () => import('./picture-messages.it'),
  en: () => import('./picture-messages.en'),
});
